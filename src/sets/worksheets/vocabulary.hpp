#pragma once

#include <optional>

#include "sets/documents/document.hpp"

// The few words that help to read a worksheet. Its structure does the rest, in any language.
namespace qi::sets {

enum class Word {
  question,
  key,
  key_list,
  explanation,
  option,
  section,
  pairing,
  rules,
  about,
  truth,
  untruth
};

struct Opening {
  Word word = Word::question;
  std::size_t size = 0;
};

// The longest known phrase that a text begins with.
std::optional<Opening> opening_of(LettersView text);

// What the whole text is, but for any punctuation after it.
std::optional<Word> word_in(LettersView text);

char32_t small(char32_t letter);
bool is_letter(char32_t letter);
bool is_small(char32_t letter);
bool is_digit(char32_t letter);

// A letter's place in the alphabet that it labels choices in, from 0.
std::optional<int> place_of(char32_t letter);
bool follows(char32_t letter, char32_t before);

// It holds a gap to write in.
bool has_blank(LettersView text);
// It holds nothing else.
bool is_blank(LettersView text);
// It ends in a question mark or an equals sign, or has a blank.
bool asks(LettersView text);
// It asks, or ends in a colon.
bool leads_on(LettersView text);
// It is long and ends in a letter, as the first line of a wrapped sentence does.
bool is_broken_off(LettersView text);

}  // namespace qi::sets
