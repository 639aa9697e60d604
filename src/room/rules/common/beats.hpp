#pragma once

#include "board/event.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {

// How long the stage needs to show one step's events.
Millis beat_for(const board::Events& events, const Beats& beats);

}  // namespace qi::room
