#include "board/buff.hpp"

#include <algorithm>

namespace qi::board {

// Most buffs add together. Double and triple points do not stack: the larger counts.
Bonuses total(const Buffs& buffs) {
  Bonuses sum;
  for (const Buff& buff : buffs) {
    switch (buff.kind) {
      case BuffKind::attack:
        sum.attack += buff.amount;
        break;
      case BuffKind::defence:
        sum.defence += buff.amount;
        break;
      case BuffKind::evade:
        sum.evade += buff.amount;
        break;
      case BuffKind::extra_die:
        sum.dice += buff.amount;
        break;
      case BuffKind::double_points:
      case BuffKind::triple_points:
        sum.points_factor = std::max(sum.points_factor, buff.amount);
        break;
    }
  }
  return sum;
}

}  // namespace qi::board
