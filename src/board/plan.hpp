#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "core/refusal.hpp"

namespace qi::board {

struct PlannedTile {
  int x = 0;
  int z = 0;
  TileType type = TileType::normal;
  std::vector<Direction> connections;
  std::optional<int> home_player;
};

struct PlannedArrow {
  int x = 0;
  int z = 0;
  Direction direction = Direction::north;
};

// A board as its designer wrote it, which may have faults.
struct Plan {
  std::string name;
  std::vector<PlannedTile> tiles;
  std::vector<PlannedArrow> arrows;
  Scenery scenery = Scenery::tropical;
};

struct Spot {
  int x = 0;
  int z = 0;
};

struct Fault {
  std::optional<Spot> tile;
  Phrase message;
};

// All that is wrong with a plan, the most basic first.
std::vector<Fault> faults_of(const Plan& plan);

// Links the tiles, or refuses the plan and names the tile at fault.
Result<Board> build(const Plan& plan);

// The board for a game of so many crews: the homes that nobody uses become normal tiles.
Result<Board> for_crews(Board board, int crews);

}  // namespace qi::board
