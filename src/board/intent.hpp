#pragma once

#include "board/step.hpp"

namespace qi::board {

// After a round's questions the boss makes up its mind, so that crews can read it before they move.
void resolve_boss(Step& step);

}  // namespace qi::board
