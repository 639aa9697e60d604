#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "isles/flood/coast.hpp"
#include "isles/flood/tide.hpp"
#include "isles/flood/tuning.hpp"

namespace qi::isles::flood {

// One play of the first phase, in which the sea rises and the pupil spends a budget against it.
struct Shaping {
  FloodTuning tuning;
  Coast coast;
  // Whether each cell has a living mangrove. Any other mangrove is still a seedling.
  std::vector<int> alive;
  int tick = 0;
  int budget = 0;
};

// What decides the future. Mangroves and dams are counted in cells.
struct Meters {
  int dry_percent = 0;
  int mangroves = 0;
  int dams = 0;
};

BOOST_DEFINE_ENUM_CLASS(DabResult, done, no_change, too_dear, off_map, too_late)

// `edge` is from 0 to 100, and comes from right answers.
Shaping begin_shaping(const FloodTuning& tuning, const FloodMap& map, int edge);

int last_tick(const FloodTuning& tuning);

// Lets the water run until a tick, or to the end if that is sooner.
void run_to(Shaping& shaping, int tick);

// Runs to the dab's tick and makes it. Unless it is done, it changes no cell and costs nothing.
DabResult dab(Shaping& shaping, const Dab& dab);

Meters meters_of(const Shaping& shaping);
Future future_of(const FloodTuning& tuning, const Meters& meters);
Town town_of(const Shaping& shaping);

}  // namespace qi::isles::flood
