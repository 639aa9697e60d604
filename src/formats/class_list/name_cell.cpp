#include "formats/class_list/name_cell.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "formats/class_list/list_words.hpp"
#include "formats/text/scan.hpp"

namespace qi::formats {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_number(std::string_view word) {
  return folded(word).find_first_not_of("0123456789/.,-:+%()`#|— ") == nowhere;
}

// "al-Masri" and "d'Arcy" have their capitals inside.
bool is_all_small(std::string_view word) {
  const unicode::Text text = unicode::decode(word);
  return u_islower(static_cast<UChar32>(unicode::points_of(text)[0])) != 0 &&
         unicode::lowered(text) == text;
}

// "Sam (B)" tells two Sams apart, and anything longer is a remark.
std::string without_brackets(std::string text) {
  for (const auto& [open, close] : {std::pair{" (", ')'}, std::pair{" [", ']'}}) {
    for (std::size_t at = text.find(open); at != nowhere; at = text.find(open, at)) {
      const std::size_t end = std::min(text.find(close, at), text.size());
      const bool is_initial = length(text.substr(at + 2, end - at - 2)) == 1;
      is_initial ? void(at = end) : void(text.erase(at, end - at + 1));
    }
  }
  return text;
}

std::string without_numbering(std::string text) {
  for (const std::string_view lead : {"\ufeff", "•", "·", "◦", "–", "- ", "* "}) {
    if (text.starts_with(lead)) text = trimmed(text.substr(lead.size()));
  }
  const std::size_t end = text.find_first_of(".)- ");
  if (end != nowhere && end > 0 && is_number(text.substr(0, end))) text.erase(0, end + 1);
  return text;
}

// "12 June 2015" would otherwise leave June.
bool is_date(std::string_view text) {
  Texts words = pieces_of(folded(text), " ,-/.");
  std::erase(words, "de");
  return words.size() == 3 && std::ranges::count_if(words, is_number) == 2 &&
         !text.substr(0, 3).contains('.');
}

// A name ends where a number or a dash begins, but "Sam 2" is whole.
std::string name_words(std::string_view text) {
  Texts kept;
  const Texts words = pieces_of(text, " ");
  for (const std::string& word : words) {
    if (word.contains('@') || (kept.empty() && is_number(word))) continue;
    const std::string plain = folded(word);
    const bool counts =
        &word == &words.back() && plain.size() <= 3 && plain.find_first_not_of(digits) == nowhere;
    if (!counts && (is_number(word) || digits.contains(plain.front()))) break;
    if (!kept.empty() && is_all_small(word) && !is_all_small(kept[0]) && is_remark(word)) break;
    kept.push_back(word);
    if (word.ends_with(':')) break;
  }
  std::string name = joined(kept, " ");
  name.erase(name.find_last_not_of("*:;") + 1);
  return name;
}

bool is_suffix(const std::string& piece) {
  return std::ranges::contains(
      std::array<std::string_view, 6>{"jr", "jr.", "sr", "sr.", "ii", "iii"}, folded(piece));
}

}  // namespace

std::string name_in(std::string_view cell) {
  const std::string text = one_line(cell);
  if (is_date(text)) return "";
  Texts pieces;
  for (const std::string& piece : pieces_of(without_brackets(without_numbering(text)), ",")) {
    const std::string name = name_words(piece);
    const bool is_note =
        !pieces.empty() &&
        (is_remark(name) || (is_written_as_name(pieces[0]) && !is_written_as_name(name)));
    if (!name.empty() && !is_note) pieces.push_back(name);
  }
  const auto suffixes = std::ranges::stable_partition(pieces, std::not_fn(is_suffix));
  if (suffixes.begin() - pieces.begin() > 1) std::swap(pieces[0], pieces[1]);
  return joined(pieces, " ");
}

bool is_written_as_name(std::string_view text) {
  constexpr std::size_t longest_particle = 5;  // As in "della".
  const Texts words = pieces_of(text, " ");
  return !words.empty() && text.find_first_of(digits) == nowhere && !is_all_small(words.back()) &&
         std::ranges::none_of(words, [](const std::string& word) {
           return is_all_small(word) && word.size() > longest_particle;
         });
}

}  // namespace qi::formats
