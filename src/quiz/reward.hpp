#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "core/time.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

BOOST_DEFINE_ENUM_CLASS(QuizMode, normal, buzz, time_rush)
BOOST_DEFINE_ENUM_CLASS(Reward, small, medium, big)

// Normal. The streak counts this answer, so it is 0 after a miss.
std::optional<Reward> reward_for_streak(int streak, const Tuning& tuning);

// Buzz. The reward for a right answer whose buzz came `clock` into the limit.
Reward reward_for_buzz(Millis clock, Millis limit, const Tuning& tuning);

// Time Rush. The score is right minus wrong.
std::optional<Reward> reward_for_score(int score, const Tuning& tuning);

}  // namespace qi::quiz
