#include "isles/duel/bot.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "isles/isle.hpp"

namespace qi::isles::duel {
namespace {

using mind::Status;
using mind::Stir;
using mind::Thought;
using Blackboard = Bot::Blackboard;
using Node = mind::Node<Blackboard>;

constexpr int long_chain = 5;

// The places that spells in the air will burst, or make fall.
std::array<bool, cube_count> doomed_places(const Duel& duel) {
  std::array<bool, cube_count> doomed{};
  for (const Bolt& bolt : duel.bolts) {
    if (bolt.great) doomed.fill(true);
    const std::optional<int> hit = cube_at(duel, bolt.cast.x, bolt.cast.y);
    if (!hit || duel.cubes[*hit].element != bolt.cast.element) continue;
    for (const int place : chain_at(duel, *hit)) {
      std::fill_n(doomed.begin() + place, side - (place % side), true);
    }
  }
  return doomed;
}

// Aims at the lowest cube of the longest chain that it notices, leaving out the shunned places.
Status aim(Blackboard& board, Random& random, std::array<bool, cube_count> shunned) {
  const Duel& duel = *board.duel;
  std::size_t longest = 0;
  for (int place = 0; place < cube_count; ++place) {
    if (shunned[place]) continue;
    std::vector<int> chain = chain_at(duel, place);
    std::erase_if(chain, [&](int each) { return std::exchange(shunned[each], true); });
    if (chain.size() <= longest || (longest > 0 && !random.chance(board.knack.notices))) continue;
    longest = chain.size();
    const int lowest = std::ranges::min(chain, {}, [](int each) { return each % side; });
    board.aim = {.element = duel.cubes[lowest].element,
                 .x = (lowest / side * cube_size) + random.between(30, 70),
                 .y = (lowest % side * cube_size) + random.between(30, 70)};
  }
  return longest > 0 ? Status::success : Status::failure;
}

Status aim_at_longest(Blackboard& board, const Thought& thought) {
  return aim(board, thought.random, {});
}

Status aim_at_safest(Blackboard& board, const Thought& thought) {
  return aim(board, thought.random, doomed_places(*board.duel));
}

Status wait_for(Blackboard& board, const Thought& thought, int ticks, bool cut_short) {
  if (!board.busy_until) board.busy_until = thought.now + ticks;
  if (thought.now < *board.busy_until && !cut_short) return Status::running;
  board.busy_until.reset();
  return Status::success;
}

Status wait_for_clear_air(Blackboard& board, const Thought& thought) {
  return wait_for(board, thought, ticks_per_second / 2, board.duel->bolts.empty());
}

Status throw_spell(Blackboard& board, const Thought& thought) {
  const int ticks = thought.random.between(board.knack.aim_ticks, board.knack.aim_ticks * 3 / 2);
  if (wait_for(board, thought, ticks, false) == Status::running) return Status::running;
  board.casting = may_cast(*board.duel, board.mage);
  if (!board.casting) return Status::failure;
  if (thought.random.chance(board.knack.slips)) {
    board.aim.element = static_cast<Element>((static_cast<int>(board.aim.element) + 1) % 3);
  }
  return Status::success;
}

Node tree_for(const mind::Approaches& approaches, Knack knack) {
  const Node choose = Node::emotional_selector({
      Node::action(approaches.bold, aim_at_longest),
      Node::action(approaches.steady, aim_at_safest),
      Node::sequence(
          {Node::action(approaches.careful, wait_for_clear_air), Node::action({}, aim_at_safest)}),
  });
  const Node counting_down =
      Node::condition([](const Blackboard& board) { return board.duel->tick < 0; });
  return Node::cooldown(knack.pause_ticks, Node::sequence({Node::inverter(counting_down), choose,
                                                           Node::action({}, throw_spell)}));
}

Knack knack_of(const Tuning& tuning, Skill skill) {
  if (skill == Skill::easy) return tuning.skills.easy;
  return skill == Skill::normal ? tuning.skills.normal : tuning.skills.hard;
}

}  // namespace

Bot::Bot(const Tuning& tuning, Skill skill, int mage, int seed)
    : board_{.mage = mage, .knack = knack_of(tuning, skill)},
      tree_(tree_for(tuning.approaches, board_.knack)),
      emotions_(tuning.personality),
      random_(~static_cast<std::uint64_t>(seed), mage) {}

std::optional<Cast> Bot::think(const Duel& duel) {
  board_.duel = &duel;
  tree_.tick(board_, {emotions_, random_, duel.tick});
  if (!std::exchange(board_.casting, false)) return std::nullopt;
  emotions_.feel(Stir::toil);
  return board_.aim;
}

void Bot::witness(const Duel& duel, std::span<const Impact> impacts) {
  if (duel.tick % ticks_per_second == 0) emotions_.fade();
  const bool overpowered = duel.tick < duel.mages[1 - board_.mage].power_until;
  if (!std::exchange(overpowered_, overpowered) && overpowered) emotions_.feel(Stir::cornered);
  for (const Impact& impact : impacts) {
    const bool own = impact.bolt.mage == board_.mage;
    if (own && impact.places.empty()) emotions_.feel(Stir::foiled);
    if (own && impact.stolen > 0) emotions_.feel(Stir::hurt);
    if (!own && impact.bolt.great) emotions_.feel(Stir::cornered);
    if (impact.places.size() >= long_chain) emotions_.feel(own ? Stir::triumph : Stir::outdone);
  }
}

}  // namespace qi::isles::duel
