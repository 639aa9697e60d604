#pragma once

#include "board/step.hpp"

namespace qi::board {

// The tile on which a move has ended acts on the piece.
void act_on_tile(Step& step);

}  // namespace qi::board
