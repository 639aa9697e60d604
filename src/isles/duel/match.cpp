#include "isles/duel/match.hpp"

#include <algorithm>

#include "isles/isle.hpp"

namespace qi::isles::duel {
namespace {

constexpr std::size_t most_orders = 2;

}  // namespace

Match::Match(const Tuning& tuning, int seed, int ticks, Contender first, Contender second)
    : tuning_(&tuning),
      duel_(open(tuning.rules, seed, ticks, first.entrant, second.entrant)),
      sides_{Side{Bot(tuning, first.skill, 0, seed)}, Side{Bot(tuning, second.skill, 1, seed)}} {}

bool Match::is_bot(int mage) const {
  return !sides_[mage].present || duel_.tick > sides_[mage].active_at + tuning_->idle_ticks;
}

Hand Match::hand(int mage) const {
  if (!is_bot(mage)) return {};
  return {true, sides_[mage].bot.emotions().feeling()};
}

void Match::set_present(int mage, bool present) {
  sides_[mage].present = present;
  sides_[mage].active_at = std::max(0, duel_.tick);
}

void Match::order(int mage, Cast spell) {
  Side& own = sides_[mage];
  own.active_at = std::max(0, duel_.tick);
  const int newest = own.orders.empty() ? own.serial : own.orders.back().serial;
  if (spell.serial <= newest || own.orders.size() == most_orders) return;
  spell.tick = std::min(spell.tick, duel_.tick + ticks_per_second);
  spell.x = std::clamp(spell.x, -cube_size, (side + 1) * cube_size);
  spell.y = std::clamp(spell.y, -cube_size, (side + 1) * cube_size);
  own.orders.push_back(spell);
}

// A bot's serials count down, so that they never meet its pupil's.
bool Match::play(int mage) {
  Side& own = sides_[mage];
  if (!own.orders.empty()) {
    const Cast next = own.orders.front();
    if (next.tick > duel_.tick || !cast(duel_, tuning_->rules, mage, next)) return false;
    own.orders.pop_front();
    own.serial = next.serial;
    ++own.own_casts;
    return true;
  }
  std::optional<Cast> spell = is_bot(mage) ? own.bot.think(duel_) : std::nullopt;
  if (spell) spell->serial = -++own.bot_casts;
  return spell && cast(duel_, tuning_->rules, mage, *spell);
}

bool Match::advance(int tick) {
  bool thrown = false;
  while (duel_.tick < tick && !duel_.is_over()) {
    for (const int mage : {0, 1}) thrown = play(mage) || thrown;
    const std::vector<Impact> impacts = step(duel_, tuning_->rules);
    for (Side& each : sides_) each.bot.witness(duel_, impacts);
  }
  return thrown;
}

// Three quarters of all the points is full marks.
std::optional<int> Match::result(int mage) const {
  if (sides_[mage].own_casts <= sides_[mage].bot_casts) return std::nullopt;
  const int all = duel_.mages[0].points + duel_.mages[1].points;
  return all == 0 ? 50 : std::clamp((200 * duel_.mages[mage].points / all) - 50, 0, 100);
}

}  // namespace qi::isles::duel
