#pragma once

#include <optional>
#include <string>
#include <vector>

#include "isles/flood/forecast.hpp"
#include "isles/flood/shaping.hpp"

namespace qi::isles::flood {

struct ShapingSetup {
  FloodTuning tuning;
  FloodMap map;
  int edge = 0;
};

// What the page draws of the shaping phase. Each list has a value for every cell, row by row.
struct ShoreView {
  int tick = 0;
  int budget = 0;
  double sea_level = 0;
  Meters meters;
  std::vector<double> land;
  std::vector<double> depth;
  std::string covers;  // The first letter of each cover's name, but "s" for a mangrove seedling.
};

ShoreView view_of(const Shaping& shaping);

}  // namespace qi::isles::flood
