#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/option.hpp"
#include "core/time.hpp"
#include "quiz/card.hpp"
#include "room/state/order.hpp"
#include "room/state/tally.hpp"

// Who answered what, for the teacher alone. docs/protocol.md explains the fields.
namespace qi::room {

struct Room;
struct Seat;
struct Tuning;

struct ReportPupil {
  SeatId seat{};
  std::string name;
  board::PieceId crew{};
  Standing standing = Standing::seated;
  std::optional<PupilId> pupil;
  Tally first;
  Tally repeats;
  int unreached = 0;
  bool needs_help = false;
  std::optional<std::string> played_as;  // Their name in the game, if the class list has another.
  std::optional<std::vector<quiz::QuestionId>> unanswered;
};

// `given` is the text picked or typed.
struct WrongAnswer {
  std::vector<std::string> given;
  int pupils = 0;
  bool acceptable = false;  // It can be added to the key.
};

// The first tries at one slot.
struct ReportPart {
  Tally first;
  std::vector<WrongAnswer> wrong;
};

struct ReportQuestion {
  quiz::Question question;
  bool voided = false;
  bool review = false;
  Tally first;
  Tally repeats;
  std::vector<WrongAnswer> wrong;
  std::optional<std::vector<std::string>> shuffled;
  std::optional<Tally> last_stand;
  std::optional<std::vector<ReportPart>> parts;
};

struct ReportAnswer {
  SeatId seat{};
  quiz::QuestionId question{};
  int round = 0;
  std::vector<std::string> given;
  bool right = false;
  bool first_try = false;
  bool scored = false;
  Millis took_ms{};
  std::optional<quiz::Form> form;          // Unless it was asked as it was written.
  std::optional<std::vector<bool>> parts;  // Whether each slot is right.
};

struct CrewScore {
  int points = 0;
  int trophies = 0;
};

struct Report {
  std::vector<ReportPupil> pupils;
  std::vector<ReportQuestion> questions;
  std::vector<ReportAnswer> answers;
  std::vector<quiz::QuestionId> most_missed;
  std::vector<CrewScore> crews;
  std::optional<std::string> drill;  // Its set's id. No class is meant to reach all its questions.
};

Report report(const Room& room, const Tuning& tuning);

// The led questions that a pupil let go by, less any that is void.
std::vector<quiz::QuestionId> unanswered_by(const Room& room, const Seat& seat);

// Whether so few of a pupil's first tries are right, out of enough of them to tell. A question
// that they let go by counts as a wrong one.
bool needs_help(Tally first, std::size_t unanswered, const Tuning& tuning);

}  // namespace qi::room
