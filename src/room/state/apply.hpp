#pragma once

#include "room/state/room.hpp"

namespace qi::room {

// Applies a whole entry, as when a stored room is opened again.
void apply(Room& room, const Entry& entry);

// The two halves of that, for an entry that is still being written: each event, then its close.
void apply(Room& room, const Entry& entry, const Event& event);
void close_entry(Room& room, const Entry& entry);

}  // namespace qi::room
