#pragma once

#include "board/rules.hpp"

namespace qi::board {

// A sensible choice for the crew being asked, as a position in `options`. It uses only what is on
// the stage. It stands in for a crew that does not vote in time.
std::size_t sensible_choice(const Game& game, Rules rules, Random& random);

// The same for the together pace: how good a route looks to a crew, and the best of an offer.
double worth_of(const Route& route, const Game& game, Rules rules, PieceId crew);
int sensible_route(const Offer& offer, const Game& game, Rules rules);

// A bot crew weighs the same things, but its mood makes it bolder or more careful.
std::size_t bot_choice(const Game& game, Rules rules, Random& random);
RouteChoice bot_route(const Offer& offer, const Game& game, Rules rules, Random& random);

}  // namespace qi::board
