#include "isles/flood/coast.hpp"

#include <algorithm>
#include <cmath>

namespace qi::isles::flood {
namespace {

template <class Value>
std::vector<Value> cells_of(const Rows<Value>& rows) {
  std::vector<Value> cells;
  for (const std::vector<Value>& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

void hold_sea(Coast& coast) {
  const double level = sea_level(coast, coast.second);
  for (const std::size_t cell : coast.sea_cells) {
    coast.basin.depth[cell] = std::max(0.0, level - coast.basin.land[cell]);
  }
}

}  // namespace

double roughness_of(Cover cover) {
  switch (cover) {
    case Cover::grass:
      return 0.030;
    case Cover::forest:
      return 0.10;
    case Cover::mangrove:
      return 0.138;
    default:
      return 0.013;
  }
}

Coast coast_of(const FloodMap& map) {
  Coast coast{.cover = cells_of(map.cover)};
  Basin& basin = coast.basin;
  basin = {.columns = map.land.front().size(), .cell_m = map.cell_m, .land = cells_of(map.land)};
  basin.depth = basin.east = basin.south = std::vector<double>(basin.land.size());
  if (map.depth) basin.depth = cells_of(*map.depth);
  for (const Cover cover : coast.cover) basin.roughness.push_back(roughness_of(cover));
  if (!map.sea) return coast;
  for (const std::vector<int>& cell : map.sea->cells) {
    coast.sea_cells.push_back(static_cast<std::size_t>(cell[1]) * basin.columns +
                              static_cast<std::size_t>(cell[0]));
  }
  coast.sea_levels = map.sea->level;
  hold_sea(coast);
  return coast;
}

double sea_level(const Coast& coast, double second) {
  const Rows<double>& levels = coast.sea_levels;
  if (levels.empty()) return 0;
  const auto next =
      std::ranges::upper_bound(levels, second, {}, [](const auto& level) { return level[0]; });
  if (next == levels.begin()) return levels.front()[1];
  if (next == levels.end()) return levels.back()[1];
  const std::vector<double>& before = *std::prev(next);
  const std::vector<double>& after = *next;
  return before[1] + (after[1] - before[1]) * (second - before[0]) / (after[0] - before[0]);
}

void step_towards(Coast& coast, double second) {
  const double left = second - coast.second;
  const double deepest = std::ranges::max(coast.basin.depth);
  const double steps = std::floor(left / safe_step(coast.basin.cell_m, deepest)) + 1;
  flow(coast.basin, left / steps);
  coast.second = steps == 1 ? second : coast.second + left / steps;
  hold_sea(coast);
}

void run_until(Coast& coast, double second) {
  while (coast.second < second) step_towards(coast, second);
}

}  // namespace qi::isles::flood
