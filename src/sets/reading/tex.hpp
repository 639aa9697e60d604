#pragma once

#include "core/refusal.hpp"
#include "quiz/question.hpp"

namespace qi::sets {

// Refuses a question with TeX that the pages could not draw, saying what to mend.
Result<> check_tex(const quiz::Question& question);

}  // namespace qi::sets
