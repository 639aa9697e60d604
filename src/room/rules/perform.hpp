#pragma once

#include <optional>

#include "room/rules/common/command.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {

// Carries out a command at a moment on the room's clock, and returns the entry to be stored. An
// entry with no events needs no storing. A refusal leaves the room as it was.
Result<Entry> perform(Room& room, const Tuning& tuning, Millis now, const Command& command);

// When the room next needs a Tick, unless it is waiting for the teacher.
std::optional<Millis> due(const Room& room, const Tuning& tuning);

}  // namespace qi::room
