#include "room/rules/common/beats.hpp"

#include <algorithm>

#include "core/match.hpp"

namespace qi::room {
namespace {

std::ptrdiff_t longest_walk(const board::Events& events) {
  std::ptrdiff_t steps = 0;
  for (const board::Event& event : events) {
    const auto* walked = std::get_if<board::Walked>(&event);
    if (walked != nullptr) steps = std::max(steps, std::ssize(walked->path));
  }
  return steps;
}

}  // namespace

Millis beat_for(const board::Events& events, const Beats& beats) {
  using namespace board;
  Millis length{};
  std::size_t previous = std::variant_npos;
  for (const board::Event& event : events) {
    // Income is shown within the start of the round, and a run of like events is shown at once.
    if (std::holds_alternative<RoundBegan>(event)) return length + beats.round_ms;
    if (std::exchange(previous, event.index()) == event.index()) continue;
    length += match(
        event, [&](const TurnBegan&) { return beats.turn_ms; },
        [&](const TurnMissed&) { return beats.missed_turn_ms; },
        [&](const Rolled&) { return beats.roll_ms; },
        [&](const Walked&) { return beats.hop_ms * longest_walk(events); },
        [&](const Teleported&) { return beats.portal_ms; },
        [&](const StakesChanged&) { return beats.change_ms; },
        [&](const ShieldUsed&) { return beats.change_ms; },
        [&](const RerollGranted&) { return beats.reroll_ms; },
        [&](const ExchangeBegan&) { return beats.exchange_ms; },
        [&](const Attacked&) { return beats.attack_ms; },
        [&](const Replied&) { return beats.reply_ms; },
        [&](const PointsChanged&) { return beats.change_ms; },
        [&](const HealthChanged&) { return beats.change_ms; },
        [&](const BuffGained&) { return beats.buff_ms; },
        [&](const KnockedOut&) { return beats.knock_out_ms; },
        [&](const TrophyWon&) { return beats.trophy_ms; },
        [&](const MilestoneReached&) { return beats.milestone_ms; },
        [](const auto&) { return Millis{}; });
  }
  return length;
}

}  // namespace qi::room
