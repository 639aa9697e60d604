#pragma once

#include <vector>

#include "isles/flood/tide.hpp"

namespace qi::isles::flood {

struct Brush {
  Tool tool = Tool::raise;
  double radius = 0;  // In cells.
  int cost = 0;       // For each cell that it changes.
};

// content/flood/tuning.json. Heights and depths are in metres.
struct FloodTuning {
  int seconds = 0;
  int ticks_per_second = 0;
  double water_seconds_per_tick = 0;
  int least_budget = 0;
  int most_budget = 0;
  std::vector<Brush> brushes;
  double spadeful = 0;  // How far one dab raises or lowers land.
  double lowest_land = 0;
  double highest_land = 0;
  double dam_crest = 0;
  double silt_per_tick = 0;   // What a mangrove in water adds to its land.
  double drowning_depth = 0;  // A mangrove dies in more.
  double flooded_depth = 0;   // A cell under more is flooded.
  int least_dry_percent = 0;
  int mangroves_for_nature = 0;
  int dams_for_industry = 0;
};

}  // namespace qi::isles::flood
