#include "board/plan.hpp"

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <format>
#include <map>
#include <utility>

#include "board/game.hpp"

namespace qi::board {
namespace {

constexpr std::size_t most_tiles = 400;

using Place = std::pair<int, int>;
using Places = std::map<Place, TileId>;

template <class Placed>
std::unexpected<Refusal> fault(const Placed& tile, std::string_view what) {
  return refuse(Cause::malformed, std::format("The tile at x {}, z {} {}.", tile.x, tile.z, what));
}

// `north` is the step in z that goes north.
Place beside(const PlannedTile& tile, Direction direction, int north) {
  switch (direction) {
    case Direction::north:
      return {tile.x, tile.z + north};
    case Direction::east:
      return {tile.x + 1, tile.z};
    case Direction::south:
      return {tile.x, tile.z - north};
    case Direction::west:
      return {tile.x - 1, tile.z};
  }
  std::unreachable();
}

// Designers count z up the page or down it. Only one way can make the links meet the tiles.
int step_north(const Plan& plan, const Places& places) {
  int lead = 0;
  for (const PlannedTile& tile : plan.tiles) {
    for (const Direction direction : tile.connections) {
      lead += static_cast<int>(places.count(beside(tile, direction, 1)));
      lead -= static_cast<int>(places.count(beside(tile, direction, -1)));
    }
  }
  return lead >= 0 ? 1 : -1;
}

Result<std::vector<Tile>> link_tiles(const Plan& plan, const Places& places) {
  const int north = step_north(plan, places);
  std::vector<Tile> tiles;
  for (const PlannedTile& planned : plan.tiles) {
    if (planned.connections.empty()) return fault(planned, "is a dead end: it has no connections");
    Tile& tile = tiles.emplace_back(planned.x, planned.z * north, planned.type);
    for (const Direction direction : planned.connections) {
      const auto found = places.find(beside(planned, direction, north));
      if (found == places.end()) {
        return fault(planned, std::format("links {}, where there is no tile",
                                          boost::describe::enum_to_string(direction, "")));
      }
      if (!std::ranges::contains(tile.links, direction, &Link::direction)) {
        tile.links.push_back({direction, found->second});
      }
    }
  }
  return tiles;
}

Result<std::vector<TileId>> find_homes(const Plan& plan) {
  std::map<int, TileId> homes;
  for (const TileId id : ids<TileId>(plan.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (tile.type != TileType::home) continue;
    if (!tile.home_player) return fault(tile, "is a home with no homePlayerID");
    if (!homes.emplace(*tile.home_player, id).second) {
      return fault(tile, std::format("is a second home for player {}", *tile.home_player));
    }
  }
  if (homes.empty()) return refuse(Cause::malformed, "The board has too few homes: it has none.");
  if (homes.size() < fewest_crews) {
    return fault(plan.tiles[index(homes.begin()->second)],
                 "is the only home, and that is too few homes: a board needs at least 2");
  }
  return std::views::values(homes) | std::ranges::to<std::vector>();
}

Result<> check_connected(const Plan& plan, const Board& board) {
  const TileId home = board.homes.front();
  const std::vector<int> from_home = steps_from(board, home);
  for (const TileId id : ids<TileId>(board.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (from_home[index(id)] == unreachable)
      return fault(tile, "is unreachable from the first home");
    if (steps_from(board, id)[index(home)] == unreachable) {
      return fault(tile, "leads to a dead end: there is no way back to the first home");
    }
  }
  return {};
}

Result<std::vector<Arrow>> mark_forks(const Plan& plan, const Places& places, const Board& board) {
  std::vector<Arrow> arrows;
  for (const PlannedArrow& arrow : plan.arrows) {
    const auto found = places.find({arrow.x, arrow.z});
    if (found == places.end() || !std::ranges::contains(board.tile(found->second).links,
                                                        arrow.direction, &Link::direction)) {
      return fault(arrow, "has an arrow that follows none of its connections");
    }
    arrows.push_back({found->second, arrow.direction});
  }
  if (!arrows.empty()) return arrows;
  for (const TileId id : ids<TileId>(board.tiles.size())) {
    if (board.tile(id).links.size() < 2) continue;
    for (const Link link : board.tile(id).links) arrows.push_back({id, link.direction});
  }
  return arrows;
}

}  // namespace

Result<Board> build(const Plan& plan) {
  if (plan.tiles.size() > most_tiles || plan.arrows.size() > most_tiles * 4) {
    return refuse(Cause::too_large, std::format("A board can have {} tiles at most.", most_tiles));
  }
  Places places;
  for (const TileId id : ids<TileId>(plan.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (!places.emplace(Place{tile.x, tile.z}, id).second) {
      return fault(tile, "is in the same place as another");
    }
  }
  auto tiles = link_tiles(plan, places);
  if (!tiles) return pass_on(tiles);
  auto homes = find_homes(plan);
  if (!homes) return pass_on(homes);
  Board board{plan.name, std::move(*tiles), std::move(*homes), {}};
  if (const auto connected = check_connected(plan, board); !connected) return pass_on(connected);
  auto arrows = mark_forks(plan, places, board);
  if (!arrows) return pass_on(arrows);
  board.arrows = std::move(*arrows);
  return board;
}

Result<Board> for_crews(Board board, int crews) {
  if (std::ssize(board.homes) < crews) {
    return refuse(Cause::malformed,
                  std::format("The board \"{}\" has too few homes: {}, for {} crews.", board.name,
                              board.homes.size(), crews));
  }
  for (const TileId unused : board.homes | std::views::drop(crews)) {
    board.tiles[index(unused)].type = TileType::normal;
  }
  board.homes.resize(crews);
  return board;
}

}  // namespace qi::board
