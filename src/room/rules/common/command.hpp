#pragma once

#include <boost/describe/enum.hpp>
#include <string>
#include <variant>
#include <vector>

#include "room/rules/common/history.hpp"
#include "room/state/room.hpp"

// All that can be asked of a room.
namespace qi::room {

// What the teacher can do to the run of a game. `release` ends it and frees every device.
BOOST_DEFINE_ENUM_CLASS(Control, start, pause, resume, skip, add_time, delay_bell, end, release,
                        next)

// The first command of every room. It sets out the pieces.
struct Open {};
// The room has been loaded from storage, so nobody is connected to it.
struct Reopen {
  PauseCause cause = PauseCause::restart;
};
// The computer has been asleep, and the room's clock has not counted that time.
struct Wake {};
// Time has reached `due`.
struct Tick {};
struct Presence {
  SeatId seat{};
  bool present = false;
};
// The code of a Claim has been hashed, like the key.
struct PupilMove {
  std::string key;
  AttemptId attempt{};
  Move move;
};
// A pupil of the room's class has given the code on their card.
struct Enrol {
  std::string key;
  AttemptId attempt{};
  PupilId pupil{};
  std::string name;
  Support support;
  History history;
};
struct OfferHandover {
  SeatId seat{};
  std::string key;
};
// The groups of seats that seem to be played on one device each.
struct ShareDevices {
  std::vector<std::vector<SeatId>> groups;
};

// The room's questions, in order, as the library has them now. A game that has begun ignores it.
struct Refresh {
  std::vector<quiz::Question> questions;
};

struct ErasePupil {
  PupilId pupil{};
};
// What the server has found a pupil's play in a break to be worth. No client can send it.
struct Score {
  PromptId id{};
  SeatId seat{};
  Feat feat;
};

using Command = std::variant<Open, Reopen, Wake, Tick, Presence, Control, PupilMove, Enrol, Order,
                             OfferHandover, ShareDevices, Refresh, ErasePupil, Score>;

}  // namespace qi::room
