#pragma once

#include "board/game.hpp"

namespace qi::board {

// Who has won if the game stops now.
Ending judge(const Game& game, EndCause cause);

}  // namespace qi::board
