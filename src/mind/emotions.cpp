#include "mind/emotions.hpp"

#include <algorithm>

#include "core/id.hpp"

namespace qi::mind {

void Emotions::feel(Stir stir, double strength) {
  for (const Reaction& reaction : personality_->reactions) {
    if (reaction.stir != stir) continue;
    Level& level = levels_[index(reaction.emotion)];
    const double rise = reaction.by * strength;
    level.amount = std::clamp(level.amount + rise, 0.0, 1.0);
    if (rise > level.cause_amount) level = {level.amount, stir, rise};
  }
}

void Emotions::fade() {
  for (Level& level : levels_) {
    level.amount *= personality_->lingers;
    level.cause_amount *= personality_->lingers;
  }
}

double Emotions::level(Emotion emotion) const {
  return levels_[index(emotion)].amount;
}

double Emotions::weight_of(const Influence& influence) const {
  const auto mean = [this](const std::vector<Emotion>& emotions) {
    double share = 0;
    for (const Emotion each : emotions) share += level(each) / static_cast<double>(emotions.size());
    return share;
  };
  return mean(influence.raised_by) - mean(influence.lowered_by);
}

Sway Emotions::sway() const {
  return {weight_of(personality_->risk), weight_of(personality_->time),
          weight_of(personality_->plan)};
}

std::optional<Feeling> Emotions::feeling() const {
  const Emotion strongest =
      std::ranges::max(ids<Emotion>(levels_.size()), {}, [this](Emotion it) { return level(it); });
  if (level(strongest) < personality_->shows_from) return std::nullopt;
  return Feeling{strongest, levels_[index(strongest)].cause};
}

}  // namespace qi::mind
