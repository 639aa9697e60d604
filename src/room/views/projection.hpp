#pragma once

#include <variant>

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"
#include "room/views/view.hpp"

// Everything that a stage or controller learns of a game passes through here, so this is the one
// place where a key or another pupil's answer could leak.
namespace qi::room {

struct Stage {};
// Someone who knows the code and has no seat yet.
struct Visitor {};
using Viewer = std::variant<Stage, Visitor, SeatId>;

View view(const Room& room, const Tuning& tuning, Millis now, Viewer viewer);

}  // namespace qi::room
