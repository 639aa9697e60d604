#include <algorithm>
#include <format>
#include <utility>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "sets/export/fitting.hpp"
#include "sets/export/moodle_text.hpp"
#include "sets/reading/html.hpp"

namespace qi::sets {
namespace {

using quiz::Question;

std::string gift_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view(":#={}~\\\n").contains(letter)) safe += '\\';
    safe += letter == '\n' ? 'n' : letter;
  }
  return safe;
}

// Moodle takes any "->" for a matching question's, and GIFT cannot escape one. A wildcard inside it
// matches the same answer. Moodle would also take a leading "[html]" for the name of a format.
std::string gift_words(const std::string& answer) {
  return (answer.starts_with('[') ? "[plain]" : "") +
         gift_text(replaced(moodle_words(answer), "->", "-*>"));
}

// Moodle draws no TeX in plain text.
std::string gift_html(const std::string& html) {
  return "[html]" + gift_text(html);
}

template <class Kind, class Mark>
std::string gift_choices(const Kind& kind, const Export& set, Mark mark) {
  return "\n" + each_of(kind.choices, [&](const std::string& choice) {
           const std::string* picture = picture_of(kind, choice, set);
           const std::string html = picture == nullptr
                                        ? as_html(choice)
                                        : image_tag(formats::data_url(*picture), choice);
           return std::format("\t{}{}\n", mark(choice), gift_html(html));
         });
}

// Only a prompt can be HTML, in which it has no "->" of its own.
std::string gift_pairs(const quiz::Matching& kind) {
  std::string pairs = "\n";
  for (const auto& [prompt, answer] : pairs_of(kind)) {
    pairs += std::format("\t={} -> {}\n", prompt.empty() ? "" : gift_html(as_html(prompt)),
                         gift_text(answer));
  }
  return pairs;
}

std::string gift_answers(const Question& question, const Export& set) {
  return match(
      kind_of(question),
      [&](const quiz::Choice& kind) {
        return gift_choices(kind, set, [&](const std::string& choice) {
          // One "=" makes it a question with a single pick.
          if (choice == kind.correct.front()) return "=";
          return weight_of(kind, choice) == "0" ? "~" : "~%100%";
        });
      },
      [&](const quiz::Multi& kind) {
        return gift_choices(kind, set, [&](const std::string& choice) {
          return "~%" + weight_of(kind, choice) + "%";
        });
      },
      [](const quiz::Matching& kind) { return gift_pairs(kind); },
      // These have been fitted to other kinds, or left out.
      [](const quiz::Slotted&) -> std::string { std::unreachable(); },
      [](const quiz::Algebra&) -> std::string { std::unreachable(); },
      [](const quiz::TrueFalse& kind) -> std::string {
        return kind.correct.front() == "True" ? "TRUE\n" : "FALSE\n";
      },
      [](const quiz::Words& kind) {
        return "\n" + each_of(kind.correct, [](const std::string& answer) {
                 return std::format("\t=%100%{}\n", gift_words(answer));
               });
      },
      [](const quiz::Number& kind) {
        return "#\n" + each_of(kind.correct, [&](const std::string& answer) {
                 return std::format("\t=%100%{}:{}\n", moodle_number(answer),
                                    moodle_number(kind.tolerance));
               });
      });
}

}  // namespace

std::string write_gift(const Export& set) {
  std::string gift = "// " + one_line(set.title) + "\n";
  const std::vector<Question> questions = fitted(set.questions, ExportFormat::gift).questions;
  for (const auto [place, question] : numbered(questions)) {
    std::string text = as_html(question.text);
    if (const std::string* picture = picture_of(question, set)) {
      text += "<br>" + image_tag(formats::data_url(*picture), question.picture.value().alt);
    }
    const std::string why = question.explanation.empty()
                                ? ""
                                : "\t####" + gift_html(as_html(question.explanation)) + "\n";
    gift += std::format("\n::Q{}::{}{{{}{}}}\n", place + 1, gift_html(text),
                        gift_answers(question, set), why);
  }
  return gift;
}

}  // namespace qi::sets
