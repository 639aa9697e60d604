#pragma once

#include "board/rules.hpp"

namespace qi::board {

// A sensible choice for the crew being asked, as a position in `options`. It uses only what is on
// the stage. Bots play by it, and it stands in for a crew that does not vote in time.
std::size_t sensible_choice(const Game& game, Rules rules, Random& random);

}  // namespace qi::board
