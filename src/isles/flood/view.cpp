#include "isles/flood/view.hpp"

namespace qi::isles::flood {

ShoreView view_of(const Shaping& shaping) {
  const Coast& coast = shaping.coast;
  ShoreView view{shaping.tick,       shaping.budget,   sea_level(coast, coast.second),
                 meters_of(shaping), coast.basin.land, coast.basin.depth};
  for (std::size_t cell = 0; cell < coast.cover.size(); ++cell) {
    const bool seedling = coast.cover[cell] == Cover::mangrove && shaping.alive[cell] == 0;
    view.covers += seedling ? 's' : "gfmctd"[static_cast<std::size_t>(coast.cover[cell])];
  }
  return view;
}

}  // namespace qi::isles::flood
