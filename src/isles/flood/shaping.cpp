#include "isles/flood/shaping.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace qi::isles::flood {
namespace {

struct Ground {
  double land = 0;
  Cover cover = Cover::grass;

  bool operator==(const Ground&) const = default;
};

// What a tool makes of a cell. The town cannot be changed, and a dam can only be dug away.
Ground worked(const Shaping& shaping, Tool tool, std::size_t cell) {
  const FloodTuning& tuning = shaping.tuning;
  const Ground was{shaping.coast.basin.land[cell], shaping.coast.cover[cell]};
  const double depth = shaping.coast.basin.depth[cell];
  if (was.cover == Cover::town || (was.cover == Cover::dam && tool != Tool::lower)) return was;
  switch (tool) {
    case Tool::raise:
      return {std::max(was.land, std::min(was.land + tuning.spadeful, tuning.highest_land)),
              was.cover};
    case Tool::lower:
      return {std::min(was.land, std::max(was.land - tuning.spadeful, tuning.lowest_land)),
              Cover::grass};
    case Tool::dam:
      return was.land < tuning.dam_crest ? Ground{tuning.dam_crest, Cover::dam} : was;
    case Tool::forest:
      return depth <= tuning.flooded_depth ? Ground{was.land, Cover::forest} : was;
    case Tool::mangrove: {
      const bool suits = depth <= tuning.drowning_depth && was.land < tuning.dam_crest;
      return suits ? Ground{was.land, Cover::mangrove} : was;
    }
    default:
      return {was.land, Cover::concrete};
  }
}

// Earth takes the place of water, so that building in the sea makes no wave.
void set_ground(Shaping& shaping, std::size_t cell, Ground ground) {
  Basin& basin = shaping.coast.basin;
  const double rise = std::max(0.0, ground.land - basin.land[cell]);
  basin.depth[cell] = std::max(0.0, basin.depth[cell] - rise);
  basin.land[cell] = ground.land;
  basin.roughness[cell] = roughness_of(ground.cover);
  shaping.coast.cover[cell] = ground.cover;
  if (ground.cover != Cover::mangrove) shaping.alive[cell] = 0;
}

// A mangrove comes alive in shallow water, where its roots trap silt, and drowns in deep water.
void grow_mangroves(Shaping& shaping) {
  const Basin& basin = shaping.coast.basin;
  for (std::size_t cell = 0; cell < basin.land.size(); ++cell) {
    if (shaping.coast.cover[cell] != Cover::mangrove) continue;
    if (basin.depth[cell] > shaping.tuning.drowning_depth) {
      set_ground(shaping, cell, {basin.land[cell], Cover::grass});
    } else if (basin.depth[cell] > shaping.tuning.silt_per_tick) {
      shaping.alive[cell] = 1;
      set_ground(shaping, cell, {basin.land[cell] + shaping.tuning.silt_per_tick, Cover::mangrove});
    }
  }
}

// A belt of mangroves keeps the water from its own far side, which the living ones reach instead.
void spread_mangroves(Shaping& shaping) {
  const std::vector<int> alive = shaping.alive;
  for (std::size_t cell = 0; cell < alive.size(); ++cell) {
    if (alive[cell] == 1 || shaping.coast.cover[cell] != Cover::mangrove) continue;
    for (const std::size_t next : neighbours(shaping.coast.basin, cell)) {
      if (alive[next] == 1) shaping.alive[cell] = 1;
    }
  }
}

std::vector<std::size_t> cells_under(const Basin& basin, const Dab& dab, double radius) {
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < basin.land.size(); cell += basin.columns) {
    const int south = static_cast<int>(cell / basin.columns) - dab.row;
    if (std::abs(south) > radius) continue;
    for (std::size_t column = 0; column < basin.columns; ++column) {
      const int east = static_cast<int>(column) - dab.column;
      if (east * east + south * south <= radius * radius) cells.push_back(cell + column);
    }
  }
  return cells;
}

char digit(double share) {
  return static_cast<char>('0' + static_cast<int>(std::clamp(share * 10, 0.0, 9.0)));
}

}  // namespace

Shaping begin_shaping(const FloodTuning& tuning, const FloodMap& map, int edge) {
  Shaping shaping{.tuning = tuning, .coast = coast_of(map)};
  shaping.alive.resize(shaping.coast.cover.size());
  const int earned = (tuning.most_budget - tuning.least_budget) * std::clamp(edge, 0, 100) / 100;
  shaping.budget = tuning.least_budget + earned;
  return shaping;
}

int last_tick(const FloodTuning& tuning) {
  return tuning.seconds * tuning.ticks_per_second;
}

void run_to(Shaping& shaping, int tick) {
  while (shaping.tick < std::min(tick, last_tick(shaping.tuning))) {
    run_until(shaping.coast, ++shaping.tick * shaping.tuning.water_seconds_per_tick);
    grow_mangroves(shaping);
    if (shaping.tick % shaping.tuning.ticks_per_second == 0) spread_mangroves(shaping);
  }
}

DabResult dab(Shaping& shaping, const Dab& dab) {
  const Basin& basin = shaping.coast.basin;
  const auto columns = static_cast<int>(basin.columns);
  const int rows = static_cast<int>(basin.land.size()) / columns;
  if (dab.column < 0 || dab.column >= columns || dab.row < 0 || dab.row >= rows) {
    return DabResult::off_map;
  }
  if (dab.tick < shaping.tick || dab.tick >= last_tick(shaping.tuning)) return DabResult::too_late;
  run_to(shaping, dab.tick);

  const Brush& brush = *std::ranges::find(shaping.tuning.brushes, dab.tool, &Brush::tool);
  std::vector<std::size_t> cells = cells_under(basin, dab, brush.radius);
  std::erase_if(cells, [&](std::size_t cell) {
    return worked(shaping, dab.tool, cell) == Ground{basin.land[cell], shaping.coast.cover[cell]};
  });
  if (cells.empty()) return DabResult::no_change;
  const int cost = brush.cost * static_cast<int>(cells.size());
  if (cost > shaping.budget) return DabResult::too_dear;
  shaping.budget -= cost;
  for (const std::size_t cell : cells) set_ground(shaping, cell, worked(shaping, dab.tool, cell));
  return DabResult::done;
}

Meters meters_of(const Shaping& shaping) {
  const std::vector<Cover>& cover = shaping.coast.cover;
  int homes = 0;
  int dry = 0;
  for (std::size_t cell = 0; cell < cover.size(); ++cell) {
    if (cover[cell] != Cover::town) continue;
    ++homes;
    if (shaping.coast.basin.depth[cell] <= shaping.tuning.flooded_depth) ++dry;
  }
  return {.dry_percent = dry * 100 / std::max(1, homes),
          .mangroves = static_cast<int>(std::ranges::count(shaping.alive, 1)),
          .dams = static_cast<int>(std::ranges::count(cover, Cover::dam))};
}

Future future_of(const FloodTuning& tuning, const Meters& meters) {
  if (meters.dry_percent < tuning.least_dry_percent) return Future::underwater;
  if (meters.mangroves >= tuning.mangroves_for_nature) return Future::nature;
  if (meters.dams >= tuning.dams_for_industry) return Future::industrial;
  return Future::floating;
}

Town town_of(const Shaping& shaping) {
  const FloodTuning& tuning = shaping.tuning;
  const Basin& basin = shaping.coast.basin;
  const Meters meters = meters_of(shaping);
  const double span = tuning.highest_land - tuning.lowest_land;
  Town town{future_of(tuning, meters), meters.dry_percent};
  for (std::size_t cell = 0; cell < basin.land.size(); ++cell) {
    if (cell % basin.columns == 0) {
      town.covers.emplace_back();
      town.shades.emplace_back();
    }
    const bool flooded = basin.depth[cell] > tuning.flooded_depth;
    const std::string_view letters = flooded ? "GFMCTD" : "gfmctd";
    town.covers.back() += letters[static_cast<std::size_t>(shaping.coast.cover[cell])];
    town.shades.back() +=
        digit((flooded ? basin.depth[cell] : basin.land[cell] - tuning.lowest_land) / span);
  }
  return town;
}

}  // namespace qi::isles::flood
