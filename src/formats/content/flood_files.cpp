#include "formats/content/flood_files.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "formats/disk/load.hpp"
#include "formats/json/json.hpp"
#include "isles/flood/scene.hpp"
#include "os/os.hpp"

namespace qi::formats {
namespace {

namespace fs = std::filesystem;
using namespace isles::flood;
using detail::field_of;
using detail::Misshapen;
using detail::require;

constexpr double greatest_height = 10'000;

double read_metres(const Json& json, std::string_view part, double lowest) {
  if (!json.is_number() || json < lowest || json > greatest_height) {
    detail::reject(part, say("a number of metres from {} to {}", std::lround(lowest),
                             std::lround(greatest_height)));
  }
  return json.get<double>();
}

Cover read_cover(const Json& json) {
  const std::vector<std::string>& names = enumerator_names<Cover>();
  const auto* name = json.get_ptr<const std::string*>();
  const auto found = name == nullptr ? names.end() : std::ranges::find(names, *name);
  if (found != names.end()) return static_cast<Cover>(found - names.begin());
  throw Misshapen(say("The cover {} is unknown. Use one of {}.",
                      std::format("{:.40}", print_json(json)), std::format("{:n:}", names)));
}

// Reads one of a map's grids, which must have the shape of its land.
template <class ReadCell>
auto read_grid(const Json& map, const std::string& name, ReadCell read_cell) {
  const Json& grid = field_of(map, name);
  require(grid.is_array() && !grid.empty() && std::ranges::all_of(grid, &Json::is_array) &&
              !grid[0].empty(),
          name, say("a list of rows, each a list of cells"));
  const std::size_t rows = map["land"].size();
  const std::size_t columns = map["land"][0].size();
  if (rows * columns > most_map_cells) {
    throw Misshapen(say("The map is too large: it has {} by {} cells, and the limit is {}.",
                        columns, rows, most_map_cells));
  }
  if (grid.size() != rows) {
    throw Misshapen(
        say(R"(The map is ragged: "{}" has {} rows, and "land" has {}.)", name, grid.size(), rows));
  }
  Rows<decltype(read_cell(grid))> cells;
  for (const Json& row : grid) {
    if (row.size() != columns) {
      throw Misshapen(say(R"(The map is ragged: row {} of "{}" has {} cells, not {}.)",
                          cells.size(), name, row.size(), columns));
    }
    auto& read = cells.emplace_back();
    try {
      for (const Json& cell : row) read.push_back(read_cell(cell));
    } catch (const Misshapen& fault) {
      throw Misshapen(say("Column {}, row {}: {}", read.size(), cells.size() - 1, fault.phrase));
    }
  }
  return cells;
}

Sea read_sea(const Json& json, const Rows<double>& land) {
  require(json.is_object(), "sea", say("an object"));
  Sea sea{.level = detail::read<Rows<double>>(field_of(json, "level"), "level")};
  // Some programs write every number with a point.
  for (const auto& cell : detail::read<Rows<double>>(field_of(json, "cells"), "cells")) {
    const auto is_whole = [](double number) { return number == std::floor(number); };
    require(cell.size() == 2 && std::ranges::all_of(cell, is_whole), "cells",
            say("a list of [column, row] in whole numbers"));
    if (std::min(cell[0], cell[1]) < 0 || cell[0] >= static_cast<double>(land[0].size()) ||
        cell[1] >= static_cast<double>(land.size())) {
      throw Misshapen(
          say("The sea's cell {} is off the map. Count from 0.", std::format("{}", cell)));
    }
    sea.cells.push_back({static_cast<int>(cell[0]), static_cast<int>(cell[1])});
  }
  require(!sea.level.empty(), "level", say("a list of [second, metres]"));
  for (const std::vector<double>& level : sea.level) {
    require(level.size() == 2, "level", say("a list of [second, metres]"));
    read_metres(level[1], "level", -greatest_height);
  }
  require(std::ranges::is_sorted(sea.level, {}, [](const auto& level) { return level[0]; }),
          "level", say("in order of time"));
  return sea;
}

FloodMap map_of(const Json& json) {
  require(json.is_object(), "", say("an object"));
  FloodMap map{.cell_m = read_metres(field_of(json, "cell_m"), "cell_m", 0.001)};
  map.land = read_grid(
      json, "land", [](const Json& cell) { return read_metres(cell, "land", -greatest_height); });
  map.cover = read_grid(json, "cover", read_cover);
  if (!field_of(json, "depth").is_null()) {
    map.depth =
        read_grid(json, "depth", [](const Json& cell) { return read_metres(cell, "depth", 0); });
  }
  if (!field_of(json, "sea").is_null()) map.sea = read_sea(json["sea"], map.land);
  return map;
}

// Checks the four scenes against one language's dialogues, and returns the texts of those.
Result<std::map<std::string, std::string>> load_scripts(
    const fs::path& folder, const std::map<std::string, FutureScene>& scenes) {
  std::map<std::string, std::string> scripts;
  for (const auto& [name, scene] : scenes) {
    std::vector<Conversation> conversations;
    for (const Resident& resident : scene.residents) {
      const fs::path path = folder / (resident.dialogue + ".txt");
      Reading reading =
          read_dialogue(scripts[resident.dialogue] = os::read_file(path).value_or(std::string()));
      if (reading.fault && exists(path)) {
        return refuse(Cause::malformed, "{}, line {}: {}.", path.string(), reading.fault->line,
                      name_of(reading.fault->slip));
      }
      conversations.push_back({resident.dialogue, std::move(reading.frames)});
    }
    if (const Result<> sound = check_scene(name, scene, conversations); !sound) {
      return pass_on(sound);
    }
  }
  return scripts;
}

}  // namespace

Result<FloodMap> read_flood_map(std::string_view bytes) {
  const Result<Json> json = parse_json_file(bytes);
  if (!json && json.error().cause == Cause::too_large) {
    return refuse(Cause::too_large, "The map is too large. {}", json.error().message);
  }
  if (!json) return pass_on(json);
  try {
    return map_of(*json);
  } catch (const Misshapen& fault) {
    return refuse(Cause::malformed, fault.phrase);
  }
}

Result<Content> load_flood(const fs::path& folder) {
  const auto tuning = load<FloodTuning>(folder / "tuning.json");
  if (!tuning) return pass_on(tuning);
  for (const std::string& tool : enumerator_names<Tool>()) {
    const auto is_for_tool = [&](const Brush& brush) { return name_of(brush.tool) == tool; };
    if (std::ranges::none_of(tuning->brushes, is_for_tool)) {
      return refuse(Cause::not_found, "The tuning lacks a brush for \"{}\".", tool);
    }
  }
  Content content{.tuning = *tuning};
  for (const char* name : {"bay.json", "estuary.json", "atoll.json"}) {
    Result<FloodMap> map = load(folder / "maps" / name, read_flood_map);
    if (!map) return pass_on(map);
    content.maps.push_back(std::move(*map));
  }
  std::map<std::string, FutureScene> scenes;
  for (const std::string& name : enumerator_names<Future>()) {
    Result<FutureScene> scene = load<FutureScene>(folder / "scenes" / (name + ".json"));
    if (!scene) return pass_on(scene);
    scenes[name] = std::move(*scene);
  }
  for (const char* language : {"en", "fr", "es", "ar"}) {
    auto scripts = load_scripts(folder / "dialogue" / language, scenes);
    if (!scripts) return pass_on(scripts);
    content.scripts[language] = std::move(*scripts);
  }
  return content;
}

}  // namespace qi::formats
