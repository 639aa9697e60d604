#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/describe/enum.hpp>
#include <optional>

namespace qi::board {

BOOST_DEFINE_ENUM_CLASS(BuffKind, attack, defence, evade, extra_die, double_points, triple_points)

struct Buff {
  BuffKind kind = BuffKind::attack;
  int amount = 0;
  std::optional<int> rounds;        // Counts the present round. Without it the buff lasts for ever,
  std::optional<bool> until_fight;  // or until the end of its holder's next fight.

  bool operator==(const Buff&) const = default;
};

using Buffs = boost::container::small_vector<Buff, 12>;

// What a piece's buffs come to.
struct Bonuses {
  int attack = 0;
  int defence = 0;
  int evade = 0;
  int dice = 0;
  int points_factor = 1;
};

Bonuses total(const Buffs& buffs);

}  // namespace qi::board
