#include "isles/flood/content.hpp"

#include "isles/flood/shaping.hpp"

namespace qi::isles::flood {

Result<Town> replay(const Content& content, int seed, int edge, std::span<const Dab> dabs) {
  if (dabs.size() > most_dabs) return refuse(Cause::too_many, "The play has too many dabs.");
  const FloodMap& map = content.maps[static_cast<unsigned>(seed) % content.maps.size()];
  Shaping shaping = begin_shaping(content.tuning, map, edge);
  for (const Dab& each : dabs) {
    switch (dab(shaping, each)) {
      case DabResult::off_map:
        return refuse(Cause::illegal_move, "A dab is off the map.");
      case DabResult::too_late:
        return refuse(Cause::illegal_move, "A dab is out of order, or after the end.");
      case DabResult::too_dear:
        return refuse(Cause::illegal_move, "The dabs cost more than the budget.");
      default:
        break;
    }
  }
  run_to(shaping, last_tick(content.tuning));
  return town_of(shaping);
}

}  // namespace qi::isles::flood
