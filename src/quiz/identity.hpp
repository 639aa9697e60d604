#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quiz/question.hpp"

// What makes a question the same one in another set, lesson or game.
namespace qi::quiz {

// Its text, its picture, its slots and its choices in any order, whatever its key.
std::string wording_of(const Question& question);

// They come from one place in the library, or they are worded alike and, if the pupil types, share
// an answer. A set may well ask "Spell this word" twenty times.
bool is_same(const Question& one, const Question& other);

// Hashes, in order. If two sets have one in common, playing either gives away a key of the other:
// they share a question, or have a copy of one with other wrong choices.
using Giveaways = std::vector<std::size_t>;
Giveaways giveaways_of(const std::vector<Question>& questions);
bool overlap(const Giveaways& one, const Giveaways& other);

// A key that the teacher changed in a report. `was` is the question before.
struct Correction {
  Question was;
  std::vector<std::string> correct;
};

// The question with the same change to its key, if it is that question and the change still fits.
// One whose key has been changed in the meantime takes the new key whole if the correction is
// `fresh`, and otherwise keeps its own.
std::optional<Question> corrected(const Question& question, const Correction& correction,
                                  bool fresh);

}  // namespace qi::quiz
