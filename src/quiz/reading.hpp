#pragma once

#include "core/time.hpp"
#include "quiz/question.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

// How long an ordinary reader needs for a question and its choices.
Millis reading_time(const Question& question, const Tuning& tuning);

// The part of that which a plain time limit does not allow for. It is 0 for most questions.
Millis extra_reading_time(const Question& question, const Tuning& tuning);

}  // namespace qi::quiz
