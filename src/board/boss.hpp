#pragma once

#include <optional>

#include "board/step.hpp"

namespace qi::board {

// The tile whose straight-line distance to the nearest crew is greatest.
TileId lair(const Board& board);

// The way from a fork that is nearest to a standing crew, or any way if it can reach none.
TileId hunt(Step& step, TileId fork);

// A standing crew on the tile for the boss to fight.
std::optional<PieceId> prey_on(Step& step, TileId tile);

// With no crew left standing the boss recovers a little, up to a cap for the whole game.
void rest(Step& step);

}  // namespace qi::board
