#pragma once

#include "room/rules/common/draft.hpp"

namespace qi::room {

// Carries out one of the teacher's orders. They work after the game has ended too.
Result<> obey(Draft& draft, const Order& order);

// Refuses a seat that the room lacks or has erased.
Result<> check_seat(const Room& room, SeatId seat);

}  // namespace qi::room
