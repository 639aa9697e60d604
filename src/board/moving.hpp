#pragma once

#include <optional>
#include <vector>

#include "board/step.hpp"

namespace qi::board {

void roll_to_move(Step& step, PieceId piece);

// Steps on until the move ends or needs a choice. `way` is the first step, if a crew chose it.
void walk(Step& step, std::optional<TileId> way = std::nullopt);

// Whom the moving crew could fight or heal on a tile.
std::vector<Option> meetings(const Game& game, TileId tile);

// The reasons that the moving crew has to stop on a tile that it enters with steps to spare.
std::vector<Option> reasons_to_stop(const Game& game, const Board& board, TileId tile,
                                    int steps_left);

}  // namespace qi::board
