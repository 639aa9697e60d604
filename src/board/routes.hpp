#pragma once

#include <vector>

#include "board/rules.hpp"

namespace qi::board {

// The few best places where a crew's roll could end: by any way at the forks, or by stopping early
// at home or at the boss.
std::vector<Route> routes_for(const Game& game, Rules rules, PieceId crew, int steps);

// Notes on each offer who else could end up where it might.
void foresee_fights(std::vector<Offer>& offers, const Game& game, Rules rules);

}  // namespace qi::board
