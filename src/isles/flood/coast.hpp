#pragma once

#include <vector>

#include "isles/flood/map.hpp"
#include "isles/flood/water.hpp"

namespace qi::isles::flood {

// A map whose water is running.
struct Coast {
  Basin basin;
  std::vector<Cover> cover;
  std::vector<std::size_t> sea_cells;
  Rows<double> sea_levels;
  double second = 0;
};

// Manning's n.
double roughness_of(Cover cover);

// The map must be one that formats::read_flood_map accepts.
Coast coast_of(const FloodMap& map);

// Linear between the levels that are given, and steady before the first and after the last.
double sea_level(const Coast& coast, double second);

// Takes one step towards a later second, in such a way that equal steps would end on it.
void step_towards(Coast& coast, double second);

void run_until(Coast& coast, double second);

}  // namespace qi::isles::flood
