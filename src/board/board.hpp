#pragma once

#include <boost/describe/enum.hpp>
#include <limits>
#include <string>
#include <vector>

#include "core/id.hpp"

namespace qi::board {

enum class TileId : int {};

BOOST_DEFINE_ENUM_CLASS(TileType, normal, home, gain, lose, trap, quiz, portal, reroll)
BOOST_DEFINE_ENUM_CLASS(Direction, north, east, south, west)

// How the stage dresses a board. It changes no rule.
BOOST_DEFINE_ENUM_CLASS(Scenery, tropical, blossom, frost)

// A one-way step to a neighbouring tile. East is x + 1 and north is z + 1.
struct Link {
  Direction direction = Direction::north;
  TileId to{};
};

struct Tile {
  int x = 0;
  int z = 0;
  TileType type = TileType::normal;
  std::vector<Link> links;
};

// A mark that points out one way from a fork.
struct Arrow {
  TileId tile{};
  Direction direction = Direction::north;
};

// A playable board: every tile has a way out and can be reached from every other.
struct Board {
  std::string name;
  std::vector<Tile> tiles;
  std::vector<TileId> homes;  // In the order that crews take them.
  std::vector<Arrow> arrows;
  Scenery scenery = Scenery::tropical;

  [[nodiscard]] const Tile& tile(TileId id) const { return tiles[index(id)]; }
};

constexpr int unreachable = std::numeric_limits<int>::max();

// The fewest steps from one tile to each of the others, by breadth-first search.
std::vector<int> steps_from(const Board& board, TileId start);

// The tiles that a move enters from `first` on, up to its last step or the next fork.
std::vector<TileId> tiles_ahead(const Board& board, TileId first, int steps);

}  // namespace qi::board
