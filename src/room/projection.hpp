#pragma once

#include <variant>

#include "room/room.hpp"
#include "room/tuning.hpp"
#include "room/view.hpp"

// Everything that a stage or controller learns of a game passes through here, so this is the one
// place where a key or another pupil's answer could leak.
namespace qi::room {

struct Stage {};
// Someone who knows the code and has no seat yet.
struct Visitor {};
using Viewer = std::variant<Stage, Visitor, SeatId>;

View view(const Room& room, const Tuning& tuning, Millis now, Viewer viewer);

// The entry's events that everyone may see: those of the board.
board::Events public_events(const Entry& entry);

// Whether a viewer needs an update after an entry. Most pupils' moves concern their crew alone.
bool concerns(const Room& room, const Entry& entry, Viewer viewer);

}  // namespace qi::room
