#pragma once

#include <optional>
#include <vector>

#include "board/step.hpp"

// How the boss carries out its intent.
namespace qi::board {

// The tile whose straight-line distance to the nearest crew is greatest.
TileId lair(const Board& board);

std::vector<PieceId> standing_crews(const Game& game);

// The way from a fork that is nearest to what it is after or, in a retreat, farthest from every
// standing crew. With nothing to steer by it takes any.
TileId boss_way(Step& step, TileId fork);

// A standing crew on the tile for the boss to fight. It passes all but its quarry when it stalks,
// and all of them when it retreats.
std::optional<PieceId> prey_on(Step& step, TileId tile);

// Its move. A boss that is at its post stays there, and fights any crew that has come to it.
void boss_sets_out(Step& step);

// In a retreat, or with no crew left standing, it recovers a little, up to a cap for the whole
// game.
void rest(Step& step);

// In Co-op a quiz strikes the boss, by the sum of the crews' shares right. That can end the game.
void strike_boss(Step& step, int percents);

}  // namespace qi::board
