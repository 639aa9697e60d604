#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "isles/isle.hpp"
#include "quiz/question.hpp"
#include "room/state/move.hpp"

// What the teacher can do to a room's pupils and questions. docs/protocol.md describes each.
namespace qi::room {

// An erased seat has no name or answers left, and is shown to nobody. A waiting guest has asked to
// join a class game that has begun.
BOOST_DEFINE_ENUM_CLASS(Standing, seated, removed, banned, erased, waiting)

// Help for one pupil, known only to them and the teacher.
struct Support {
  bool more_time = false;
  bool fewer_choices = false;
  bool read_aloud = false;
  bool larger_text = false;

  bool operator==(const Support&) const = default;
};

struct Reseat {
  SeatId seat{};
  board::PieceId crew{};
};
struct Rename {
  SeatId seat{};
  std::string name;
};
struct SetStanding {
  std::vector<SeatId> seats;
  Standing standing = Standing::seated;
};
struct Lock {
  bool locked = false;
};
struct SetSupport {
  SeatId seat{};
  Support support;
};
struct SetVoid {
  quiz::QuestionId question{};
  bool voided = false;
};
struct SetKey {
  quiz::QuestionId question{};
  std::vector<std::string> correct;
};
struct Match {
  SeatId seat{};
  std::optional<PupilId> pupil;
};
struct ActFor {
  board::PieceId crew{};
  Move move;
};
struct CallBreak {
  std::optional<isles::Isle> isle;
};

BOOST_DEFINE_ENUM_CLASS(LeadTo, next, back, ask_again)

// With `from_step`, it is let go if the room has gone on from that step, so a press counts once.
struct Lead {
  LeadTo to = LeadTo::next;
  std::optional<int> from_step;
};
// `answer` names a group of typed answers to the led question on show.
struct ShowAnswer {
  int answer = 0;
  bool shown = false;
};

using Order = std::variant<Reseat, Rename, SetStanding, Lock, SetSupport, SetVoid, SetKey, Match,
                           ActFor, CallBreak, Lead, ShowAnswer>;

}  // namespace qi::room
