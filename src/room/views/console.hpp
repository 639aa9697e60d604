#pragma once

#include <optional>
#include <string>
#include <vector>

#include "room/state/order.hpp"
#include "room/views/report.hpp"

// What only the teacher may see of a game while it is played.
namespace qi::room {

struct ConsolePupil {
  SeatId seat{};
  std::string name;
  Look look;
  board::PieceId crew{};
  Standing standing = Standing::seated;
  bool present = false;
  std::optional<PupilId> pupil;
  Support support;
  Tally answers;
  bool struggling = false;
};

struct ConsoleQuestion {
  quiz::QuestionId id{};
  std::string text;
  bool voided = false;
  std::optional<quiz::Illustration> picture;
};

struct TypedAnswer {
  int answer = 0;
  std::string text;
  int pupils = 0;
  bool shown = false;
};

// `current` holds the questions of the latest quiz, or the latest round's scored ones. `typed`
// holds what was typed for the led question on show.
struct Console {
  std::vector<ConsolePupil> pupils;
  std::vector<ConsoleQuestion> current;
  std::vector<TypedAnswer> typed;
};

Console console(const Room& room, const Tuning& tuning);

}  // namespace qi::room
