#pragma once

#include <array>
#include <string>

#include "core/random.hpp"

namespace qi::test {

// Makes one small random change, which may borrow from another input.
inline void mutate(std::string& bytes, const std::string& other, Random& random) {
  static constexpr std::array words{"{",        "}",           "=",       "~",
                                    "#",        "####",        "::",      "%",
                                    "%50%",     "..",          "->",      "\\",
                                    "\\(",      "\\)",         "$$",      "[html]",
                                    "\n",       "\n\n",        "\r",      "\t",
                                    ",",        ";",           "|",       "\"",
                                    "'",        " ",           "0",       "1",
                                    "-1",       "1e308",       "1,3",     "A",
                                    "A. ",      "B) ",         "ANSWER:", "True",
                                    "sep=",     "é",           "\xff",    "<sup>",
                                    "</sup>",   "&lt;sub&gt;", "<pre>",   "<img src=\"data:,\">",
                                    "&#0;",     "*",           "null",    "[]",
                                    "Question", "Answer",      "Type"};
  const std::size_t at = random.below(bytes.size() + 1);
  const std::size_t length = random.below(1U << random.below(9));
  switch (random.below(6)) {
    case 0:
      bytes.erase(at, length);
      break;
    case 1:
      bytes.insert(at, other.substr(random.below(other.size() + 1), length));
      break;
    case 2:
      bytes.replace(at, 1, 1, static_cast<char>(random.next()));
      break;
    case 3:
      // The whole of an XML text or attribute, which leaves the XML well formed.
      if (const std::size_t start = bytes.find_first_of(">\"", at); start != std::string::npos) {
        bytes.replace(start + 1, bytes.find_first_of("<\"", start + 1) - start - 1,
                      random.pick(words));
      }
      break;
    default:
      bytes.replace(at, random.below(2), random.pick(words));
  }
}

}  // namespace qi::test
