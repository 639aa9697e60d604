#include "sets/worksheets/naming.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Position = std::optional<std::size_t>;
constexpr std::size_t longest_key = 2000;
constexpr std::size_t most_choices = 60;

std::string_view without_stop(std::string_view text) {
  text = stripped(text);
  return stripped(text.ends_with('.') ? text.substr(0, text.size() - 1) : text);
}

Position first_of(const Texts& texts, auto is_it) {
  const auto found = std::ranges::find_if(texts, is_it);
  if (found == texts.end()) return std::nullopt;
  return found - texts.begin();
}

// Cyrillic has letters that look like A, B, C and E.
std::string look_of(const std::string& name) {
  return name == "а"   ? "a"
         : name == "в" ? "b"
         : name == "с" ? "c"
         : name == "е" ? "e"
         : name == "ا" ? "أ"
                       : name;
}

class Namer {
 public:
  Namer(const Texts& choices, Texts names)
      : choices_(choices), names_(std::move(names)), has_labels_(!names_.empty()) {
    while (names_.size() < choices.size()) names_.push_back(lower(letter_of(names_.size())));
  }

  [[nodiscard]] Named named(const std::string& key) const {
    const Position whole = by_text(key);
    const Position label = by_name(key);
    if (label && whole && label != whole) {
      // Beside choices that are lettered, "B" is the letter. Any other such key could be either.
      const bool is_letter = has_labels_ && !number_in(names_[*label]);
      return is_letter ? Named{{*label}} : Named{};
    }
    if (whole || label) return {{whole ? *whole : *label}};
    std::string list = key;
    for (const char* word : {" and ", " & ", " et ", " y ", " und ", " и ", "،", "、"})
      list = replaced(list, word, ",");
    for (const bool by_words : {true, false}) {
      Named all = each_named(pieces_of(list, by_words ? ",; " : ",;"), !by_words);
      if (all.positions.size() > 1) return all;
    }
    return by_label(key).value_or(by_opening(key));
  }

 private:
  [[nodiscard]] Position by_text(std::string_view text) const {
    const std::string_view wanted = without_stop(text);
    if (wanted.empty()) return std::nullopt;
    const auto same = [&](const std::string& each) { return without_stop(each) == wanted; };
    return first_of(choices_, same).or_else([&] {
      const std::string plain = folded(wanted);
      return first_of(choices_, [&](const std::string& each) {
        return each.size() < longest_key && folded(without_stop(each)) == plain;
      });
    });
  }

  // "b", "(b)" or "B.".
  [[nodiscard]] Position by_name(std::string_view text) const {
    if (text.size() > 12) return std::nullopt;
    const std::string plain = joined(pieces_of(replaced(folded(text), "ـ", ""), "()[].:"), " ");
    for (const bool by_look : {false, true}) {
      const auto same = [&](const std::string& name) {
        return by_look ? look_of(name) == look_of(plain) : folded(name) == plain;
      };
      const auto count = std::ranges::count_if(names_, same);
      // A Latin B among Cyrillic letters could be the second or the third.
      if (count > 1 || (by_look && plain == "b")) break;
      if (count == 1) return first_of(names_, same);
    }
    // A page's style may letter the choices that its text numbers.
    const auto place = static_cast<std::size_t>(plain.size() == 1 ? plain[0] - 'a' : -1);
    if (place < names_.size() && names_[0] == "1") return place;
    return std::nullopt;
  }

  [[nodiscard]] Named each_named(const Texts& parts, bool may_be_texts) const {
    Named all;
    for (const std::string& part : parts | std::views::take(most_choices)) {
      const std::optional<Named> labelled = by_label(part);
      Position one = by_name(part);
      if (!one && labelled && !labelled->positions.empty()) one = labelled->positions[0];
      if (!one && !labelled && may_be_texts) one = by_text(part);
      if (!one) return {};
      all.positions.push_back(*one);
    }
    return all;
  }

  // "B) Paris" or "B - because…". In "A cell wall" the A is no label, and a label with another
  // choice's text names neither.
  [[nodiscard]] std::optional<Named> by_label(std::string_view key) const {
    const std::size_t end = key.find_first_of(" \t.):-,(]", 1);
    const Position position = end == std::string::npos ? std::nullopt : by_name(key.substr(0, end));
    if (!position) return std::nullopt;
    if (by_text(key.substr(end + 1)) == position) return Named{{*position}};
    const Letters after = letters_of(key.substr(end));
    const std::size_t start = std::min(after.find_first_not_of(U" \t.):-–—,(]✓✔✅"), after.size());
    std::string rest = utf8_of(after.substr(start));
    if (after.substr(0, start).contains(U'(') && rest.ends_with(')')) rest.pop_back();
    const Position other = by_text(rest);
    if (other) return other == position ? Named{{*position}} : Named{};
    const Named opening = by_opening(rest);
    if (!opening.positions.empty()) return opening.positions[0] == position ? opening : Named{};
    // "B or C" names no one choice, and neither does "2.5".
    const Texts words = pieces_of(rest.substr(0, 20), " ,");
    if (!words.empty() && (by_name(words[0]) && words.size() == 1)) return Named{};
    if (after.substr(0, start) == U" " || (start == 1 && number_in(names_[*position])))
      return std::nullopt;
    return Named{{*position}, rest.contains(' ') && !rest.starts_with("PTS") ? rest : ""};
  }

  // "Paris. It has been the capital since…" or "Paris (on the Seine)".
  [[nodiscard]] Named by_opening(std::string_view key) const {
    for (const std::string_view mark : {". ", " (", " - ", " – ", " — ", ": ", " ✅", " ✓"}) {
      const std::size_t end = key.find(mark);
      const Position found = end == std::string::npos ? std::nullopt : by_text(key.substr(0, end));
      if (!found) continue;
      const std::string_view rest = key.substr(end + (mark == " (" ? 1 : mark.size()));
      return {{*found}, std::string(stripped(rest))};
    }
    return {};
  }

  const Texts& choices_;
  Texts names_;
  bool has_labels_;
};

}  // namespace

Named choices_named(const std::string& key, const Texts& choices, Texts names) {
  if (key.size() > longest_key || choices.size() > most_choices) return {};
  const Namer namer(choices, std::move(names));
  Named named = namer.named(key);
  const Letters letters = letters_of(key);
  const std::optional<Opening> word = opening_of(letters);
  if (named.positions.empty() && word && word->word == Word::option)
    return namer.named(trimmed(utf8_of(letters.substr(word->size))));
  if (named.positions.empty() && key.starts_with("la ")) return namer.named(key.substr(3));
  if (named.positions.empty() && key.contains("（"))
    return namer.named(replaced(replaced(key, "（", " ("), "）", ")"));
  // "ACD", as Chinese tests have it.
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'H'; };
  if (named.positions.empty() && std::ranges::all_of(key, is_capital) &&
      std::ranges::adjacent_find(key, std::greater_equal{}) == key.end()) {
    std::string list;
    for (const char letter : key) list += {letter, ','};
    return namer.named(list);
  }
  return named;
}

}  // namespace qi::sets
