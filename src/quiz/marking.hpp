#pragma once

#include "core/refusal.hpp"
#include "quiz/question.hpp"

namespace qi::quiz {

// Refuses a response that does not fit the question, such as two picks for one choice.
Result<> check(const Question& question, const Response& response);

bool is_key(const Question& question, int choice);

// Typed text is right whatever its case, spacing, Unicode form or decimal mark. Accents count
// unless the question says otherwise.
bool is_right(const Question& question, const Response& response);

}  // namespace qi::quiz
