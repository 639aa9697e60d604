#pragma once

#include "core/refusal.hpp"
#include "quiz/question.hpp"

namespace qi::quiz {

// Refuses a response that does not fit the question, such as two picks for one choice, or words
// for a number. That never depends on the key.
Result<> check(const Question& question, const Response& response);

bool is_key(const Question& question, int choice);

// docs/rules.md says which typed answers are right.
bool is_right(const Question& question, const Response& response);

// "56/7" has the right value, but is no answer to "What is 56 ÷ 7?".
bool repeats_its_division(const Question& question, const Response& response);

}  // namespace qi::quiz
