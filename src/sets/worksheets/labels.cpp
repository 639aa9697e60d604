#include "sets/worksheets/labels.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

// A place in a line.
struct Cursor {
  LettersView text;
  std::size_t at = 0;

  [[nodiscard]] char32_t next(std::size_t ahead = 0) const {
    return at + ahead < text.size() ? text[at + ahead] : 0;
  }
  [[nodiscard]] LettersView rest() const { return text.substr(at); }

  char32_t take(LettersView any) { return next() != 0 && any.contains(next()) ? text[at++] : 0; }

  bool take_word(LettersView word) {
    const bool found = rest().starts_with(word);
    at += found ? word.size() : 0;
    return found;
  }

  void skip_spaces() {
    while (is_space(next())) ++at;
  }

  int take_number() {
    int value = -1;
    for (int count = 0; count < 6 && is_digit(next()); ++count)
      value = 10 * std::max(value, 0) + u_charDigitValue(static_cast<UChar32>(text[at++]));
    return value;
  }

  // What parts a label from its text. In "3.5" and "7 - 3" there is none.
  char32_t take_stop() {
    Cursor ahead = *this;
    const bool spaced = ahead.take(U" ") != 0;
    const char32_t stop = ahead.take(U".)]:-–/、．）：】");
    if (stop == 0) return take(U"\t");
    const bool is_bracket = LettersView(U")]）】、．").contains(stop);
    if (!is_bracket && is_digit(ahead.next()) && (stop != U'.' || is_digit(text[at - 1]))) return 0;
    if (stop == U'-' || stop == U'–' || stop == U'/' || (spaced && stop == U':')) {
      const std::size_t word = ahead.next() == U' ' ? 1 : 0;
      if (is_digit(text[at - 1]) && is_digit(ahead.next(word))) return 0;
    }
    if (stop == U'.' && ahead.next() != U'.' && !is_digit(ahead.next(1))) ahead.take(U")-");
    *this = ahead;
    return stop;
  }

  Label done(Label label) {
    skip_spaces();
    label.size = at;
    return label;
  }
};

Label numbered(int number, Letters shape, bool is_weak = false) {
  return {.role = Role::number,
          .name = letters_of(std::to_string(number)),
          .place = number,
          .shape = std::move(shape),
          .is_weak = is_weak};
}

Label number_at(Cursor cursor) {
  const char32_t open = cursor.take(U"(#№（");
  int number = cursor.take_number();
  if (number < 0) return {};
  const bool has_levels = cursor.next() == U'.' && is_digit(cursor.next(1));
  if (has_levels) {
    ++cursor.at;
    number = cursor.take_number();
  }
  const char32_t stop = cursor.take_stop();
  const bool is_bare = stop == 0 || has_levels;
  if (stop == 0 && cursor.take(U" ") == 0) return {};
  cursor.skip_spaces();
  if (is_bare && stop != U'\t' && (!is_letter(cursor.next()) || is_small(cursor.next()))) return {};
  return cursor.done(
      numbered(number, {open, stop}, is_bare || LettersView(U"-–/:").contains(stop)));
}

Label roman_at(Cursor cursor) {
  constexpr std::array<LettersView, 8> numerals{U"i", U"ii", U"iii", U"iv",
                                                U"v", U"vi", U"vii", U"viii"};
  cursor.take(U"(");
  Letters name;
  while (name.size() < 5 && cursor.take(U"iv") != 0) name += cursor.text[cursor.at - 1];
  const auto* found = std::ranges::find(numerals, name);
  if (found == numerals.end() || cursor.take(U".)\t") == 0) return {};
  return cursor.done({Role::roman, 0, name, static_cast<int>(found - numerals.begin()), U"i"});
}

Label letter_at(Cursor cursor) {
  const char32_t open = cursor.take(U"([（");
  const char32_t letter = cursor.next();
  const std::optional<int> place = letter == 0 ? std::nullopt : place_of(letter);
  if (!place) return {};
  ++cursor.at;
  cursor.take(U"ـ");
  const char32_t stop = letter >= U'①' && letter <= U'⑧' ? U'①' : cursor.take_stop();
  // "H / G / I" are letters to put in order.
  const bool is_spelt = (stop == U'/' || stop == U'-') && cursor.next() == U' ' &&
                        cursor.next(2) == U' ' && cursor.next(3) == stop;
  if (stop == 0 || is_spelt) return {};
  return cursor.done(
      {Role::letter, 0, {small(letter)}, *place, {is_small(letter) ? U'a' : U'A', open, stop}});
}

Label question_at(Cursor cursor) {
  const std::size_t word_end = cursor.at;
  const char32_t first = cursor.take(U".:：)-");
  cursor.skip_spaces();
  Cursor counted = cursor;
  counted.take_word(U"n°") || counted.take(U"#№") != 0;
  counted.skip_spaces();
  int number = counted.take_number();
  if (number >= 0 && counted.next() == U'.' && is_digit(counted.next(1)) &&
      counted.rest().substr(0, 5).contains(U':')) {
    ++counted.at;
    number = counted.take_number();
  }
  counted.take(U"题題");
  if (number >= 0 && first != U':' && first != U'：') {
    const bool has_stop = counted.take_stop() != 0;
    if (has_stop || counted.next() == 0 || (counted.at > word_end && is_space(counted.next())))
      return counted.done(numbered(number, U"q"));
  }
  return first == 0 ? Label{} : cursor.done({.role = Role::number, .shape = U"q"});
}

// After "Answer" or "Explanation". Without a colon or its like, that is only a sentence's start.
Label answer_at(Cursor cursor, Role role, bool ends_in_verb) {
  cursor.take_word(U"(s)");
  Cursor counted = cursor;
  counted.skip_spaces();
  const int number = role == Role::key ? counted.take_number() : -1;
  if (number >= 0 && counted.take(U":：)") != 0) return counted.done({role, 0, {}, number});
  const bool dotted = cursor.at < 6 && cursor.take(U".") != 0;
  cursor.skip_spaces();
  const bool has_stop = cursor.take(U":：=】]") != 0;
  const bool has_dash = (cursor.next(1) == U' ' || is_letter(cursor.next(1))) &&
                        cursor.take(has_stop ? U"–—" : U"-–—→") != 0;
  if (has_stop && cursor.text[cursor.at - 1] == U':' && cursor.next(1) == U' ') cursor.take(U"-");
  cursor.skip_spaces();
  const bool is_short = role != Role::why && cursor.rest().size() < 4 && !is_digit(cursor.next()) &&
                        cursor.next() != U'?' &&
                        (cursor.next() == U'(' || !is_letter(cursor.next(1)));
  if (has_stop || has_dash || dotted || ends_in_verb || is_short || cursor.next() == 0)
    return cursor.done({role});
  return {};
}

// After "Option".
Label option_at(Cursor cursor) {
  cursor.skip_spaces();
  const bool has_colon = cursor.take(U":") != 0;
  cursor.skip_spaces();
  const Label letter = letter_at(cursor);
  if (letter.role == Role::letter || !has_colon || cursor.next() == 0) return letter;
  return cursor.done({Role::bullet, 0, {}, -1, U"•"});
}

Label worded_at(Cursor cursor) {
  cursor.take(U"【[(");
  const std::optional<Opening> opening = opening_of(cursor.rest());
  if (!opening) return {};
  const LettersView phrase = cursor.rest().substr(0, opening->size);
  cursor.at += opening->size;
  switch (opening->word) {
    case Word::question:
      // "(question1.png)" names a file.
      return cursor.text.starts_with(U'(') && cursor.text.ends_with(U')') &&
                     cursor.text.contains(U'.')
                 ? Label{}
                 : question_at(cursor);
    case Word::key:
      return answer_at(cursor, Role::key,
                       phrase.ends_with(U" is") || phrase.ends_with(U" est") ||
                           phrase.ends_with(U" ist") || phrase.ends_with(U" es"));
    case Word::key_list:
      return answer_at(cursor, Role::key_list, false);
    case Word::explanation:
      return answer_at(cursor, Role::why, false);
    case Word::option:
      return option_at(cursor);
    default:
      return {};
  }
}

// "A1:" answers "Q1:". Any other word before a number may be "Question" in another language.
Label counted_word_at(Cursor cursor) {
  Letters word;
  while (word.size() < 16 && is_letter(cursor.next())) word += small(cursor.text[cursor.at++]);
  const bool is_spaced = cursor.take(U" ") != 0;
  const int number = word.empty() ? -1 : cursor.take_number();
  if (number < 0 || (cursor.take_stop() == 0 && cursor.next() != 0)) return {};
  if (word == U"a" || word == U"r" || word == U"ج")
    return is_spaced ? Label{} : cursor.done({Role::key, 0, {}, number});
  return cursor.done(numbered(number, word, true));
}

Label first_label_at(const Cursor& cursor) {
  for (const auto read : {worded_at, number_at, roman_at, letter_at, counted_word_at}) {
    if (Label label = read(cursor); label.role != Role::text) return label;
  }
  return {};
}

struct Prefix {
  char32_t bullet = 0;
  bool is_ticked = false;
};

Prefix take_prefix(Cursor& cursor) {
  Prefix prefix;
  const bool is_spaced = is_space(cursor.next(1));
  prefix.bullet = cursor.take(is_spaced ? U"-–—*+" : U"");
  if (prefix.bullet == 0) prefix.bullet = cursor.take(U"•◦▪▫‣·●○◯■□☐❑➢➤►");
  if (cursor.next() == U'o' && cursor.next(1) == U'\t') prefix.bullet = cursor.take(U"o");
  prefix.is_ticked = prefix.bullet == U'*' || prefix.bullet == U'+';
  cursor.skip_spaces();
  for (const LettersView box :
       {U"[ ]", U"( )", U"[]", U"[*]", U"[x]", U"[X]", U"(x)", U"(X)", U"☑", U"☒"}) {
    if (cursor.rest().size() <= box.size() + 1 || !cursor.take_word(box)) continue;
    prefix = {U'☐', box.find_first_of(U"*xX☑☒") != LettersView::npos};
    cursor.skip_spaces();
    break;
  }
  return prefix;
}

}  // namespace

Label label_of(LettersView text) {
  Cursor cursor{text};
  // A test leaves a blank for the answer before each number.
  if (text.starts_with(U"__")) {
    while (cursor.take(U"_ \t") != 0) continue;
    return number_at(cursor);
  }
  const Prefix prefix = take_prefix(cursor);
  Cursor inner = cursor;
  const bool has_tick = inner.take(U"*+✓✔✅√") != 0;
  while (inner.take(U"→➡👉💡\ufe0f \t") != 0) continue;
  Label label = first_label_at(inner);
  // "- key" is a choice like any other.
  const bool is_word =
      label.role == Role::key_list && label.size == text.size() && is_letter(text.back());
  if (prefix.bullet != 0 && (label.role == Role::text || label.is_weak || is_word)) {
    // A star marks a choice only where the others have a dash.
    const bool is_dash = LettersView(U"-–—*+").contains(prefix.bullet);
    return cursor.done({Role::bullet, 0, {}, -1, {is_dash ? U'-' : U'•'}, prefix.is_ticked});
  }
  label.is_ticked = label.role != Role::text && (prefix.is_ticked || has_tick);
  return label;
}

Label inner_label_of(LettersView text) {
  Cursor cursor{text};
  const bool is_ticked = cursor.take(U"*✓✔✅☑☒") != 0;
  if (cursor.take(U"☐□○") != 0 || text.starts_with(U"☑") || text.starts_with(U"☒"))
    cursor.take(U" ");
  Label label = letter_at(cursor);
  if (label.role == Role::text) label = number_at(cursor);
  label.is_ticked = is_ticked;
  return label.is_weak ? Label{} : label;
}

Label loose_label_of(LettersView text) {
  const std::optional<int> place =
      text.size() > 2 && is_space(text[1]) && !LettersView(U"=<>+*/").contains(text[2])
          ? place_of(text[0])
          : std::nullopt;
  if (!place) return {};
  return Cursor{text, 1}.done(
      {Role::letter, 0, {small(text[0])}, *place, {is_small(text[0]) ? U'a' : U'A'}});
}

}  // namespace qi::sets
