#include "board/plan.hpp"

#include <algorithm>
#include <array>
#include <boost/describe/enum_to_string.hpp>
#include <map>
#include <utility>

#include "board/game.hpp"

namespace qi::board {
namespace {

constexpr std::size_t most_tiles = 400;

using Place = std::pair<int, int>;
using Places = std::map<Place, TileId>;

using Faults = std::vector<Fault>;

template <class Placed>
Fault fault(const Placed& tile, const Phrase& what) {
  return {Spot{tile.x, tile.z}, say("The tile at x {}, z {} {}.", tile.x, tile.z, what)};
}

Saying word_for(Direction direction) {
  constexpr std::array words{say("north"), say("east"), say("south"), say("west")};
  return words.at(std::to_underlying(direction));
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

std::vector<Tile> link_tiles(const Plan& plan, const Places& places, Faults& faults) {
  const int north = step_north(plan, places);
  std::vector<Tile> tiles;
  for (const PlannedTile& planned : plan.tiles) {
    if (planned.connections.empty())
      faults.push_back(fault(planned, say("is a dead end: it has no connections")));
    Tile& tile = tiles.emplace_back(planned.x, planned.z * north, planned.type);
    for (const Direction direction : planned.connections) {
      const auto found = places.find(beside(planned, direction, north));
      if (found == places.end()) {
        faults.push_back(
            fault(planned, say("links {}, where there is no tile", word_for(direction))));
      } else if (!std::ranges::contains(tile.links, direction, &Link::direction)) {
        tile.links.push_back({direction, found->second});
      }
    }
  }
  return tiles;
}

std::vector<TileId> find_homes(const Plan& plan, Faults& faults) {
  std::map<int, TileId> homes;
  for (const TileId id : ids<TileId>(plan.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (tile.type != TileType::home) continue;
    if (!tile.home_player) {
      faults.push_back(fault(tile, say("is a home with no homePlayerID")));
    } else if (!homes.emplace(*tile.home_player, id).second) {
      faults.push_back(fault(tile, say("is a second home for player {}", *tile.home_player)));
    }
  }
  if (homes.empty()) {
    faults.push_back({{}, say("The board has too few homes: it has none.")});
  } else if (homes.size() < fewest_crews) {
    faults.push_back(
        fault(plan.tiles[index(homes.begin()->second)],
              say("is the only home, and that is too few homes: a board needs at least 2")));
  }
  return std::views::values(homes) | std::ranges::to<std::vector>();
}

void check_connected(const Plan& plan, const Board& board, Faults& faults) {
  const TileId home = board.homes.front();
  const std::vector<int> from_home = steps_from(board, home);
  // One tile with no way out cuts off all those before it, which are not themselves at fault.
  const bool all_lead_on =
      std::ranges::none_of(board.tiles, [](const Tile& tile) { return tile.links.empty(); });
  for (const TileId id : ids<TileId>(board.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (from_home[index(id)] == unreachable) {
      faults.push_back(fault(tile, say("is unreachable from the first home")));
    } else if (all_lead_on && steps_from(board, id)[index(home)] == unreachable) {
      faults.push_back(
          fault(tile, say("leads to a dead end: there is no way back to the first home")));
    }
  }
}

std::vector<Arrow> mark_forks(const Plan& plan, const Places& places, const Board& board,
                              Faults& faults) {
  std::vector<Arrow> arrows;
  for (const PlannedArrow& arrow : plan.arrows) {
    const auto found = places.find({arrow.x, arrow.z});
    if (found == places.end() || !std::ranges::contains(board.tile(found->second).links,
                                                        arrow.direction, &Link::direction)) {
      faults.push_back(fault(arrow, say("has an arrow that follows none of its connections")));
    } else {
      arrows.push_back({found->second, arrow.direction});
    }
  }
  if (!arrows.empty()) return arrows;
  for (const TileId id : ids<TileId>(board.tiles.size())) {
    if (board.tile(id).links.size() < 2) continue;
    for (const Link link : board.tile(id).links) arrows.push_back({id, link.direction});
  }
  return arrows;
}

bool is_too_large(const Plan& plan) {
  return plan.tiles.size() > most_tiles || plan.arrows.size() > most_tiles * 4;
}

// The board is playable only if no fault is added.
Board lay_out(const Plan& plan, Faults& faults) {
  if (is_too_large(plan)) {
    faults.push_back({{}, say("A board can have {} tiles at most.", most_tiles)});
    return {};
  }
  Places places;
  for (const TileId id : ids<TileId>(plan.tiles.size())) {
    const PlannedTile& tile = plan.tiles[index(id)];
    if (!places.emplace(Place{tile.x, tile.z}, id).second) {
      faults.push_back(fault(tile, say("is in the same place as another")));
    }
  }
  Board board{
      plan.name, link_tiles(plan, places, faults), find_homes(plan, faults), {}, plan.scenery};
  if (!board.homes.empty()) check_connected(plan, board, faults);
  board.arrows = mark_forks(plan, places, board, faults);
  return board;
}

}  // namespace

std::vector<Fault> faults_of(const Plan& plan) {
  Faults faults;
  lay_out(plan, faults);
  return faults;
}

Result<Board> build(const Plan& plan) {
  Faults faults;
  Board board = lay_out(plan, faults);
  if (faults.empty()) return board;
  return refuse(is_too_large(plan) ? Cause::too_large : Cause::malformed, faults.front().message);
}

Result<Board> for_crews(Board board, int crews) {
  if (std::ssize(board.homes) < crews) {
    return refuse(Cause::malformed, "The board \"{}\" has too few homes: {}, for {} crews.",
                  board.name, board.homes.size(), crews);
  }
  for (const TileId unused : board.homes | std::views::drop(crews)) {
    board.tiles[index(unused)].type = TileType::normal;
  }
  board.homes.resize(crews);
  return board;
}

}  // namespace qi::board
