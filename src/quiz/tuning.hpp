#pragma once

#include <string>
#include <vector>

#include "core/time.hpp"

namespace qi::quiz {

// What it takes to earn more than the small reward.
struct Thresholds {
  int medium = 0;
  int big = 0;
};

// The quiz's part of content/tuning.json.
struct Tuning {
  Thresholds streak;
  Thresholds buzz_percent;
  Thresholds rush_score;
  int rush_questions = 0;
  // An ordinary young reader's speed, and the length of question that a plain limit allows for.
  int words_per_minute = 0;
  int words_within_limit = 0;
  // The time that is added to fill each slot, to hear a word again and to type algebra.
  Millis slot_ms{};
  Millis listening_ms{};
  Millis algebra_ms{};
  // Phrases, in lower case, that tie a choice to its place: "of the above".
  std::vector<std::string> place_phrases;
  // Words that join the letters of other choices: "both A and B".
  std::vector<std::string> joining_words;
  // Words that make a question depend on its choices: "which of".
  std::vector<std::string> pointing_phrases;
  // Each with the space that follows it. An answer that is typed from memory may leave them out.
  std::vector<std::string> articles;
};

}  // namespace qi::quiz
