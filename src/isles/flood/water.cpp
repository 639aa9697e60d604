#include "isles/flood/water.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace qi::isles::flood {
namespace {

constexpr double courant_number = 0.5;
// How much of a face's flux is its own. The rest is its two neighbours', which damps ripples.
constexpr double own_weight = 0.85;
// Thinner water than this, in metres, does not flow.
constexpr double film = 1e-4;

// The library's roots differ between platforms. A third of the exponent is a guess within 4%, and
// two of Newton's steps bring that within 0.002%.
double inverse_cube_root(double value) {
  const std::uint64_t exponent = std::bit_cast<std::uint64_t>(value) >> 32U;
  auto root = std::bit_cast<double>((0x553ef0ff - exponent / 3) << 32U);
  const double third = value * (1.0 / 3);
  root *= 4.0 / 3 - (third * root) * (root * root);
  root *= 4.0 / 3 - (third * root) * (root * root);
  return root;
}

// The flux from one cell to another after a step. `carried` is what inertia alone would give.
double flux_between(const Basin& basin, std::size_t from, std::size_t to, double was,
                    double carried, double seconds) {
  const double surface_from = basin.land[from] + basin.depth[from];
  const double surface_to = basin.land[to] + basin.depth[to];
  const double sill = std::max(basin.land[from], basin.land[to]);
  const double depth = std::max(surface_from, surface_to) - sill;
  if (depth <= film) return 0;

  const double push = gravity * seconds * depth;
  const double pushed = carried + push * (surface_from - surface_to) * (1 / basin.cell_m);
  // However fast it runs, water enters no cell whose land is above its surface.
  if ((pushed > 0 ? surface_from : surface_to) <= sill) return 0;

  const double roughness = (basin.roughness[from] + basin.roughness[to]) / 2;
  const double root = inverse_cube_root(depth);
  const double per_depth = root * root * root;
  const double drag = gravity * seconds * roughness * roughness * std::abs(was);
  const double flux = pushed / (1 + drag * per_depth * per_depth * root);
  // The scheme holds only for flow that is slower than its own waves.
  const double critical_squared = gravity * depth * depth * depth;
  if (flux * flux <= critical_squared) return flux;
  return flux > 0 ? std::sqrt(critical_squared) : -std::sqrt(critical_squared);
}

// The new fluxes through all the faces that look one way. `stride` leads to the next cell that way.
std::vector<double> accelerate(const Basin& basin, const std::vector<double>& fluxes,
                               std::size_t stride, std::size_t columns, double seconds) {
  std::vector<double> next(fluxes.size());
  for (std::size_t start = 0; start + stride < fluxes.size(); start += basin.columns) {
    for (std::size_t cell = start; cell < start + columns; ++cell) {
      if (basin.depth[cell] <= film && basin.depth[cell + stride] <= film) continue;
      // A wall's zero would drag on the face beside it, so there the face counts itself again.
      const double own = fluxes[cell];
      const double behind = cell >= stride ? fluxes[cell - stride] : 0;
      const double ahead = fluxes[cell + stride];
      const double beside = (behind == 0 ? own : behind) + (ahead == 0 ? own : ahead);
      const double carried = own_weight * own + (1 - own_weight) / 2 * beside;
      next[cell] = flux_between(basin, cell, cell + stride, own, carried, seconds);
    }
  }
  return next;
}

// No cell gives more than it holds: where it would, all of its outflows shrink alike.
void limit_outflows(Basin& basin, double reach) {
  double wall = 0;
  for (std::size_t cell = 0; cell < basin.depth.size(); ++cell) {
    double& east = basin.east[cell];
    double& south = basin.south[cell];
    double& west = cell > 0 ? basin.east[cell - 1] : wall;
    double& north = cell >= basin.columns ? basin.south[cell - basin.columns] : wall;
    const double leaving = reach * (std::max(east, 0.0) + std::max(south, 0.0) -
                                    std::min(west, 0.0) - std::min(north, 0.0));
    if (leaving <= basin.depth[cell]) continue;
    const double share = basin.depth[cell] / leaving;
    if (east > 0) east *= share;
    if (south > 0) south *= share;
    if (west < 0) west *= share;
    if (north < 0) north *= share;
  }
}

}  // namespace

std::vector<std::size_t> neighbours(const Basin& basin, std::size_t cell) {
  std::vector<std::size_t> cells;
  if (cell % basin.columns > 0) cells.push_back(cell - 1);
  if ((cell + 1) % basin.columns > 0) cells.push_back(cell + 1);
  if (cell >= basin.columns) cells.push_back(cell - basin.columns);
  if (cell + basin.columns < basin.land.size()) cells.push_back(cell + basin.columns);
  return cells;
}

double safe_step(double cell_m, double deepest) {
  // A dry map would allow any step, and miss the water that is about to arrive.
  return courant_number * cell_m / std::sqrt(gravity * std::max(deepest, 0.5));
}

void flow(Basin& basin, double seconds) {
  basin.east = accelerate(basin, basin.east, 1, basin.columns - 1, seconds);
  basin.south = accelerate(basin, basin.south, basin.columns, basin.columns, seconds);
  const double reach = seconds / basin.cell_m;
  limit_outflows(basin, reach);
  for (std::size_t cell = 0; cell < basin.depth.size(); ++cell) {
    const double west = cell > 0 ? basin.east[cell - 1] : 0;
    const double north = cell >= basin.columns ? basin.south[cell - basin.columns] : 0;
    const double gained = reach * (west - basin.east[cell] + north - basin.south[cell]);
    // A cell that has just been emptied may be a rounding error short.
    basin.depth[cell] = std::max(0.0, basin.depth[cell] + gained);
  }
}

}  // namespace qi::isles::flood
