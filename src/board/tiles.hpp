#pragma once

#include "board/step.hpp"

namespace qi::board {

// The tile on which a move has ended acts on the piece.
void act_on_tile(Step& step);

// The fewest and the most points that a Gain or Lose tile moves, before the scale and multiplier.
Range tile_stakes(const Game& game, const Tuning& tuning);

// What a trophy pays at once. It is 0 where trophies are counted by themselves.
int trophy_prize(const Game& game, const Tuning& tuning);

}  // namespace qi::board
