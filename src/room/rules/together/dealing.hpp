#pragma once

#include "room/rules/common/draft.hpp"

// What each pupil is dealt in a sprint. Neither function does anything outside one.
namespace qi::room {

// Deals the round's scored questions as it opens, and then others. A seat that comes later waits
// for the next round's, or a second tab could be opened just to see their keys.
void deal_round(Draft& draft, SeatId id);

// Fills a pupil's hand: first what they missed, then what is due from earlier lessons, then the
// rest of the set, then harder forms of what they got right, and last what they are least sure of.
void top_up(Draft& draft, SeatId id);

}  // namespace qi::room
