#include "formats/content/board_file.hpp"

#include <cmath>
#include <format>

#include "core/text.hpp"
#include "formats/json/loose.hpp"
#include "quiz/number.hpp"

namespace qi::formats {
namespace {

using board::Direction;

constexpr int farthest = 1000;

std::optional<int> whole_number(const Json& json) {
  const std::vector<double> values = quiz::readings(loose_text(json).value_or(""));
  if (values.size() != 1) return std::nullopt;
  const double value = values.front();
  if (std::abs(value) > farthest || std::floor(value) != value) return std::nullopt;
  return static_cast<int>(value);
}

// Either ["north", "east"] or {"north": true, "east": true, "south": false}.
std::optional<std::vector<Direction>> read_connections(const Json& json) {
  std::vector<Direction> directions;
  for (const auto& [key, value] : json.items()) {
    const auto direction = loose_enum<Direction>(json.is_object() ? Json(key) : value);
    const std::string flag = json.is_object() ? bare(loose_text(value).value_or("?")) : "true";
    if (!direction || (flag != "true" && flag != "false" && !flag.empty())) return std::nullopt;
    if (flag == "true") directions.push_back(*direction);
  }
  return directions;
}

Result<board::PlannedTile> read_tile(const Json& json, std::size_t number) {
  const auto x = whole_number(loose_field(json, "x"));
  const auto z = whole_number(loose_field(json, "z"));
  if (!x || !z) {
    return refuse(Cause::malformed,
                  R"(Tile {} needs "x" and "z", as whole numbers from -{} to {}.)", number,
                  farthest, farthest);
  }
  const auto needs = [&](std::string_view field, const std::vector<std::string>& names) {
    return refuse(Cause::malformed, "The tile at x {}, z {} needs \"{}\" from: {}.", *x, *z, field,
                  std::format("{:n:}", names));
  };
  const auto type = loose_enum<board::TileType>(loose_field(json, "type"));
  if (!type) return needs("type", enumerator_names<board::TileType>());
  auto connections = read_connections(loose_field(json, "connections"));
  if (!connections) return needs("connections", enumerator_names<Direction>());
  return board::PlannedTile{*x, *z, *type, std::move(*connections),
                            whole_number(loose_field(json, "homeplayerid"))};
}

}  // namespace

Result<board::Plan> read_plan(std::string_view bytes) {
  const Result<Json> file = parse_json_file(bytes);
  if (!file) return pass_on(file);
  const Json& tiles = loose_field(*file, "tiles");
  if (!tiles.is_array()) return refuse(Cause::malformed, R"(A board needs a list called "tiles".)");

  board::Plan plan{.name = one_line(loose_text(loose_field(*file, "name")).value_or(""))};
  if (plan.name.empty()) plan.name = "Your board";
  if (const Json& named = loose_field(*file, "scenery"); !named.is_null()) {
    const auto scenery = loose_enum<board::Scenery>(named);
    if (!scenery) {
      return refuse(Cause::malformed, "A board's \"scenery\" is one of: {}.",
                    std::format("{:n:}", enumerator_names<board::Scenery>()));
    }
    plan.scenery = *scenery;
  }
  for (const Json& json : tiles) {
    auto tile = read_tile(json, plan.tiles.size() + 1);
    if (!tile) return pass_on(tile);
    plan.tiles.push_back(std::move(*tile));
  }
  for (const Json& json : loose_field(*file, "arrows")) {
    const auto x = whole_number(loose_field(json, "x"));
    const auto z = whole_number(loose_field(json, "z"));
    const auto direction = loose_enum<Direction>(loose_field(json, "direction"));
    if (!x || !z || !direction) {
      return refuse(Cause::malformed, R"(Arrow {} needs "x", "z" and "direction".)",
                    plan.arrows.size() + 1);
    }
    plan.arrows.push_back({*x, *z, *direction});
  }
  return plan;
}

Result<board::Board> read_board_file(std::string_view bytes) {
  return read_plan(bytes).and_then(board::build);
}

}  // namespace qi::formats
