#pragma once

#include <concepts>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What the server says to a person. A phrase keeps its key apart from the parts that fill it, so a
// page can say it in the reader's language. The key is the English, with {} for each part. A test
// finds each key that follows `say(` or `refuse(`, and fails unless the catalogues translate it.
namespace qi {

// A key that is written in the source. It does not compile with another number of holes.
template <std::size_t holes>
struct PhraseKey {
  consteval PhraseKey(const char* written) : text(written) {
    std::size_t found = 0;
    for (auto at = text.find("{}"); at != text.npos; at = text.find("{}", at + 2)) ++found;
    if (found != holes) std::abort();
  }

  std::string_view text;
};

// A phrase with no parts, which costs nothing until it is said.
class Saying {
 public:
  constexpr explicit Saying(PhraseKey<0> key) : key_(key.text) {}

  [[nodiscard]] constexpr std::string_view key() const { return key_; }

 private:
  std::string_view key_;
};

class Phrase {
 public:
  Phrase() = default;
  Phrase(Saying saying) : Phrase(std::string(saying.key()), {}) {}
  // For a key that comes from the content or over a pipe. Any other goes through `say`.
  Phrase(std::string key, std::vector<Phrase> parts)
      : text_(std::move(key)), parts_(std::move(parts)), has_key_(true) {}

  // Text that is never translated: a user's, a number, or a library's own words.
  friend Phrase verbatim(std::string_view text);

  [[nodiscard]] bool has_key() const { return has_key_; }
  // The key, or else the text itself.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<Phrase>& parts() const { return parts_; }
  [[nodiscard]] std::string english() const;

  bool operator==(const Phrase&) const = default;

 private:
  std::string text_;
  std::vector<Phrase> parts_;
  bool has_key_ = false;
};

Phrase verbatim(std::string_view text);

constexpr Saying say(PhraseKey<0> key) {
  return Saying(key);
}

// A part is another phrase, a whole number or text.
template <class... Parts>
  requires(sizeof...(Parts) > 0)
Phrase say(PhraseKey<sizeof...(Parts)> key, const Parts&... parts) {
  const auto phrase_of = []<class Part>(const Part& part) -> Phrase {
    if constexpr (std::convertible_to<Part, Phrase>) {
      return part;
    } else if constexpr (std::integral<Part>) {
      return verbatim(std::to_string(part));
    } else {
      return verbatim(part);
    }
  };
  return {std::string(key.text), {phrase_of(parts)...}};
}

// The base of an exception whose cause a person may be told.
struct PhrasedError : std::runtime_error {
  explicit PhrasedError(Phrase why) : std::runtime_error(why.english()), phrase(std::move(why)) {}

  Phrase phrase;
};

}  // namespace qi
