#include "app/cli/simulate_flood.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <print>

#include "formats/content/flood_files.hpp"
#include "formats/json/json.hpp"
#include "isles/flood/coast.hpp"
#include "os/os.hpp"

namespace qi::app {
namespace {

using isles::flood::Coast;

// Steps times cells. This many take a minute or two.
constexpr double most_work = 3e9;
// However small its map, a step costs about as much as this many cells.
constexpr double step_overhead = 10;

struct Depths {
  isles::flood::Rows<double> depth;
};

double work_of_a_step(const Coast& coast) {
  return static_cast<double>(coast.basin.land.size() + coast.sea_cells.size()) + step_overhead;
}

// The deepest that water is known to get: where it starts, or in the sea at its highest.
double deepest_known(const Coast& coast, double end) {
  double highest = sea_level(coast, end);
  for (const std::vector<double>& level : coast.sea_levels) {
    if (level[0] >= 0 && level[0] < end) highest = std::max(highest, level[1]);
  }
  double deepest = std::ranges::max(coast.basin.depth);
  for (const std::size_t cell : coast.sea_cells) {
    deepest = std::max(deepest, highest - coast.basin.land[cell]);
  }
  return deepest;
}

Result<> run(Coast& coast, double end) {
  const auto too_long = [&] {
    return refuse(Cause::too_large,
                  "{} seconds is too long for this map. Use fewer --seconds, or fewer "
                  "and larger cells.",
                  std::format("{}", end));
  };
  double steps_left = most_work / work_of_a_step(coast);
  if (end / isles::flood::safe_step(coast.basin.cell_m, deepest_known(coast, end)) > steps_left) {
    return too_long();
  }
  // Water can gather deeper than it began, which shortens the steps.
  for (steps_left *= 2; coast.second < end; --steps_left) {
    if (steps_left < 0) return too_long();
    step_towards(coast, end);
  }
  return {};
}

}  // namespace

Result<> simulate_flood(const FloodOptions& options) {
  if (!std::isfinite(options.seconds) || options.seconds < 0) {
    return refuse(Cause::malformed, "--seconds must be a number, and 0 or more.");
  }
  const auto map = os::read_file(options.map).and_then(formats::read_flood_map);
  if (!map) return pass_on(map);
  Coast coast = coast_of(*map);
  if (const Result<> ran = run(coast, options.seconds); !ran) return ran;

  Depths depths;
  for (std::size_t cell = 0; cell < coast.basin.depth.size(); ++cell) {
    if (cell % coast.basin.columns == 0) depths.depth.emplace_back();
    depths.depth.back().push_back(coast.basin.depth[cell]);
  }
  if (options.json) {
    std::println("{}", formats::to_text(depths));
    return {};
  }
  for (const std::vector<double>& row : depths.depth) std::println("{:n:6.3f}", row);
  return {};
}

}  // namespace qi::app
