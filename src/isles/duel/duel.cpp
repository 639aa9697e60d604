#include "isles/duel/duel.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/random.hpp"

namespace qi::isles::duel {
namespace {

Cube new_cube(Duel& duel, int lift) {
  const int id = duel.cubes_made++;
  return {id, static_cast<Element>(Random(duel.seed, id).below(3)), lift, 0};
}

Mage mage_for(const Rules& rules, Entrant entrant) {
  const std::array costs{rules.costs.fire, rules.costs.frost, rules.costs.arcane};
  const int cost = costs[static_cast<std::size_t>(entrant.calling)];
  return {.calling = entrant.calling,
          .charge = cost * rules.head_start_percent * entrant.edge / (100 * 100),
          .cost = cost};
}

// What is left of each column falls, and new cubes follow it from above.
void refill(Duel& duel, const std::vector<int>& places) {
  for (int column = 0; column < cube_count; column += side) {
    int kept = 0;
    for (int row = 0; row < side; ++row) {
      if (std::ranges::contains(places, column + row)) continue;
      Cube cube = duel.cubes[column + row];
      cube.lift += (row - kept) * cube_size;
      duel.cubes[column + kept++] = cube;
    }
    const int below = kept > 0 ? duel.cubes[column + kept - 1].lift : 0;
    const int lift = std::max(below, (side - kept) * cube_size);
    for (int row = kept; row < side; ++row) duel.cubes[column + row] = new_cube(duel, lift);
  }
}

// No cube overtakes the one below it.
void fall(Duel& duel, const Rules& rules) {
  for (int place = 0; place < cube_count; ++place) {
    Cube& cube = duel.cubes[place];
    const int lowest = place % side == 0 ? 0 : duel.cubes[place - 1].lift;
    cube.speed = cube.lift > 0 ? cube.speed + rules.fall_pull : 0;
    cube.lift = std::max(lowest, cube.lift - cube.speed);
  }
}

std::vector<int> places_hit(const Duel& duel, const Bolt& bolt) {
  if (bolt.great) return std::views::iota(0, cube_count) | std::ranges::to<std::vector>();
  const std::optional<int> place = cube_at(duel, bolt.cast.x, bolt.cast.y);
  if (!place || duel.cubes[*place].element != bolt.cast.element) return {};
  return chain_at(duel, *place);
}

// An ultimate does not charge the next: nothing charges while one is at work.
Impact land(Duel& duel, const Rules& rules, const Bolt& bolt) {
  Impact impact{.bolt = bolt, .places = places_hit(duel, bolt)};
  for (const int place : impact.places) impact.burst.push_back(duel.cubes[place].element);
  const int count = static_cast<int>(impact.places.size());
  const int other = 1 - bolt.mage;
  if (has_power(duel, other, Element::arcane)) {
    impact.stolen = count * rules.cube_points * rules.steal_percent / 100;
  }
  impact.points = (count * rules.cube_points) - impact.stolen;
  Mage& mage = duel.mages[bolt.mage];
  mage.points += impact.points;
  duel.mages[other].points += impact.stolen;
  if (!bolt.great && duel.tick >= mage.power_until) {
    mage.charge = std::min(mage.cost, mage.charge + count);
  }
  refill(duel, impact.places);
  return impact;
}

}  // namespace

Duel open(const Rules& rules, int seed, int ticks, Entrant first, Entrant second) {
  Duel duel{.seed = seed,
            .tick = -rules.countdown_ticks,
            .ends_at = ticks,
            .mages = {mage_for(rules, first), mage_for(rules, second)}};
  for (Mage& mage : duel.mages) mage.power_until = duel.tick;
  while (duel.cubes_made < cube_count) duel.cubes.push_back(new_cube(duel, 0));
  return duel;
}

std::optional<int> cube_at(const Duel& duel, int x, int y) {
  if (std::min(x, y) < 0 || std::max(x, y) >= side * cube_size) return std::nullopt;
  for (int row = 0; row < side; ++row) {
    const int place = (x / cube_size * side) + row;
    const int bottom = (row * cube_size) + duel.cubes[place].lift;
    if (y >= bottom && y < bottom + cube_size) return place;
  }
  return std::nullopt;
}

std::vector<int> chain_at(const Duel& duel, int place) {
  std::vector<int> chain{place};
  for (std::size_t next = 0; next < chain.size(); ++next) {
    const int from = chain[next];
    const int row = from % side;
    for (const int to :
         {from - side, from + side, row > 0 ? from - 1 : -1, row < side - 1 ? from + 1 : -1}) {
      if (to < 0 || to >= cube_count || std::ranges::contains(chain, to)) continue;
      if (duel.cubes[to].element == duel.cubes[place].element) chain.push_back(to);
    }
  }
  return chain;
}

bool has_power(const Duel& duel, int mage, Element calling) {
  return duel.mages[mage].calling == calling && duel.tick < duel.mages[mage].power_until;
}

bool may_cast(const Duel& duel, int mage) {
  return duel.tick >= duel.mages[mage].ready_at && duel.tick < duel.ends_at;
}

bool cast(Duel& duel, const Rules& rules, int mage, Cast spell) {
  if (!may_cast(duel, mage)) return false;
  Mage& caster = duel.mages[mage];
  const bool ultimate = caster.charge >= caster.cost;
  const bool great = ultimate && caster.calling == Element::fire;
  spell.tick = duel.tick;
  if (great) spell.element = Element::fire;
  duel.bolts.push_back({mage, spell, 0, great});
  caster.ready_at = duel.tick + rules.cooldown_ticks;
  if (ultimate) caster.charge = 0;
  if (ultimate && !great) {
    caster.power_until =
        duel.tick + (caster.calling == Element::frost ? rules.slow_ticks : rules.steal_ticks);
  }
  return true;
}

std::vector<Impact> step(Duel& duel, const Rules& rules) {
  ++duel.tick;
  fall(duel, rules);
  const int whole_way = rules.flight_ticks * 100;
  for (Bolt& bolt : duel.bolts) {
    bolt.flown += has_power(duel, 1 - bolt.mage, Element::frost) ? rules.slow_percent : 100;
  }
  // Of two spells that arrive together, chance says whose is first.
  const int first = static_cast<int>(Random(duel.seed, ~duel.tick).below(2));
  std::vector<Impact> impacts;
  for (const int mage : {first, 1 - first}) {
    for (const Bolt& bolt : duel.bolts) {
      if (bolt.mage == mage && bolt.flown >= whole_way) impacts.push_back(land(duel, rules, bolt));
    }
  }
  std::erase_if(duel.bolts, [&](const Bolt& bolt) { return bolt.flown >= whole_way; });
  return impacts;
}

}  // namespace qi::isles::duel
