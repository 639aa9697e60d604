#pragma once

#include "room/state/room.hpp"

// Who needs an update after an entry. Most pupils' moves concern them or their crew alone, which
// keeps the traffic of a class in step with its size.
namespace qi::room {

// The entry's events that everyone may see: those of the board.
board::Events public_events(const Entry& entry);

// If not, a stage can be told a moment later, along with others like it.
bool concerns_everyone(const Entry& entry);

bool concerns(const Room& room, const Entry& entry, SeatId seat);

}  // namespace qi::room
