#pragma once

#include <span>
#include <vector>

#include "board/rules.hpp"

namespace qi::board {

// The few best places where a crew's roll could end. It walks some of its dice and is paid for the
// rest, takes any way at the forks, and may stop early at home or at the boss. A route that is
// worse than another in every way is left out.
std::vector<Route> routes_for(const Game& game, Rules rules, PieceId crew,
                              std::span<const int> dice);

// Notes on each offer who else could end up where it might.
void foresee_fights(std::vector<Offer>& offers, const Game& game, Rules rules);

}  // namespace qi::board
