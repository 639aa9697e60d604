#include "isles/flood/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <tuple>

namespace qi::isles::flood {
namespace {

enum class Side { none, sea, town };

struct Divide {
  std::vector<Side> sides;
  std::vector<std::size_t> ridge;
};

// Fills the land upwards from the sea and from the town at once. The ridge is where the two meet
// below the sea's peak. Mangroves are taken to keep up with the sea.
Divide divide(const Coast& coast, double peak) {
  Divide found{std::vector<Side>(coast.cover.size())};
  using Shore = std::tuple<double, std::size_t>;
  std::priority_queue<Shore, std::vector<Shore>, std::greater<>> shores;
  const auto reach = [&](std::size_t cell, Side side) {
    if (coast.basin.land[cell] >= peak || coast.cover[cell] == Cover::mangrove) return;
    found.sides[cell] = side;
    shores.emplace(coast.basin.land[cell], cell);
  };
  for (const std::size_t cell : coast.sea_cells) reach(cell, Side::sea);
  for (std::size_t cell = 0; cell < coast.cover.size(); ++cell) {
    if (coast.cover[cell] == Cover::town) reach(cell, Side::town);
  }
  while (!shores.empty()) {
    const auto [height, cell] = shores.top();
    shores.pop();
    bool meets = false;
    for (const std::size_t next : neighbours(coast.basin, cell)) {
      if (found.sides[next] == Side::none) reach(next, found.sides[cell]);
      const bool across = found.sides[next] != Side::none && found.sides[next] != found.sides[cell];
      meets = meets || (across && Shore(coast.basin.land[next], next) < Shore(height, cell));
    }
    if (meets) found.ridge.push_back(cell);
  }
  return found;
}

// The water that will spill over the ridge, as a depth on one cell. Each gap is taken for a weir.
double spill(const Coast& coast, const Divide& divided, double end) {
  constexpr int samples = 8;
  constexpr double weir_coefficient = 1.5;
  const double seconds = (end - coast.second) / samples;
  double total = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const double level = sea_level(coast, coast.second + (sample + 0.5) * seconds);
    for (const std::size_t cell : divided.ridge) {
      const double head = std::max(0.0, level - coast.basin.land[cell]);
      total += weir_coefficient * head * std::sqrt(head) * seconds / coast.basin.cell_m;
    }
  }
  return total;
}

// How much more the town's side can take before too many homes are flooded, in the same measure.
double room_left(const Shaping& shaping, const Divide& divided) {
  const Basin& basin = shaping.coast.basin;
  std::vector<double> floors;
  for (std::size_t cell = 0; cell < basin.land.size(); ++cell) {
    if (shaping.coast.cover[cell] == Cover::town) floors.push_back(basin.land[cell]);
  }
  std::ranges::sort(floors);
  const auto spared = static_cast<std::size_t>(100 - shaping.tuning.least_dry_percent);
  const double level = floors[(floors.size() - 1) * spared / 100] + shaping.tuning.flooded_depth;
  double room = 0;
  for (std::size_t cell = 0; cell < basin.land.size(); ++cell) {
    if (divided.sides[cell] != Side::town) continue;
    room += std::max(0.0, level - basin.land[cell]) - basin.depth[cell];
  }
  return room;
}

}  // namespace

Forecast forecast(const Shaping& shaping) {
  const FloodTuning& tuning = shaping.tuning;
  Meters meters = meters_of(shaping);
  if (shaping.tick == last_tick(tuning)) return {future_of(tuning, meters)};
  const double end = last_tick(tuning) * tuning.water_seconds_per_tick;
  const Divide divided =
      divide(shaping.coast, sea_level(shaping.coast, end) - tuning.flooded_depth);
  meters.dry_percent = spill(shaping.coast, divided, end) > room_left(shaping, divided) ? 0 : 100;
  return {future_of(tuning, meters), {divided.ridge.begin(), divided.ridge.end()}};
}

}  // namespace qi::isles::flood
