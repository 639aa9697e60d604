#include "quiz/reward.hpp"

namespace qi::quiz {
namespace {

std::optional<Reward> tier(int count, Thresholds needed) {
  if (count >= needed.big) return Reward::big;
  if (count >= needed.medium) return Reward::medium;
  if (count >= 1) return Reward::small;
  return std::nullopt;
}

}  // namespace

std::optional<Reward> reward_for_streak(int streak, const Tuning& tuning) {
  return tier(streak, tuning.streak);
}

Reward reward_for_buzz(Millis clock, Millis limit, const Tuning& tuning) {
  if (clock * 100 <= limit * tuning.buzz_percent.big) return Reward::big;
  if (clock * 100 <= limit * tuning.buzz_percent.medium) return Reward::medium;
  return Reward::small;
}

std::optional<Reward> reward_for_score(int score, const Tuning& tuning) {
  return tier(score, tuning.rush_score);
}

}  // namespace qi::quiz
