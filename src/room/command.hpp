#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <variant>

#include "core/refusal.hpp"
#include "room/room.hpp"
#include "room/tuning.hpp"

namespace qi::room {

// What the teacher can do to a game.
BOOST_DEFINE_ENUM_CLASS(Control, start, pause, resume, skip, end)

// The first command of every room. It sets out the pieces.
struct Open {};
// The room has been loaded from storage, so nobody is connected to it.
struct Reopen {};
// Time has reached `due`.
struct Tick {};
struct Presence {
  SeatId seat{};
  bool present = false;
};
// The teacher moves a pupil to another crew.
struct Reseat {
  SeatId seat{};
  board::PieceId crew{};
};
struct PupilMove {
  std::string key;
  AttemptId attempt{};
  Move move;
};

using Command = std::variant<Open, Reopen, Tick, Presence, Control, Reseat, PupilMove>;

// Carries out a command at a moment on the room's clock, and returns the entry to be stored. An
// entry with no events needs no storing. A refusal leaves the room as it was.
Result<Entry> perform(Room& room, const Tuning& tuning, Millis now, const Command& command);

// When the room next needs a Tick, unless it is waiting for the teacher.
std::optional<Millis> due(const Room& room, const Tuning& tuning);

}  // namespace qi::room
