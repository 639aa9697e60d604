#pragma once

#include "core/time.hpp"
#include "quiz/question.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

// How long an ordinary reader needs for a question and its choices.
Millis reading_time(const Question& question, const Tuning& tuning);

// How much longer its answer takes to give than a tap or a word does.
Millis giving_time(const Question& question, const Tuning& tuning);

// The part of those two that a plain time limit does not allow for. It is 0 for most questions.
Millis extra_time(const Question& question, const Tuning& tuning);

}  // namespace qi::quiz
