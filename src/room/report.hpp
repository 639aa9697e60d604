#pragma once

#include <string>
#include <vector>

#include "board/option.hpp"
#include "core/time.hpp"
#include "quiz/question.hpp"
#include "room/ids.hpp"

namespace qi::room {

struct Room;

struct ReportPupil {
  SeatId seat{};
  std::string name;
  board::PieceId crew{};
  int answered = 0;
  int right = 0;
};

// `question` is a position in the report's questions. `given` is the text picked or typed.
struct ReportAnswer {
  SeatId seat{};
  int question = 0;
  int round = 0;
  std::vector<std::string> given;
  bool right = false;
  Millis took_ms{};
};

// Who answered what, for the teacher alone. It holds only the questions that someone answered.
struct Report {
  std::vector<ReportPupil> pupils;
  std::vector<quiz::Question> questions;
  std::vector<ReportAnswer> answers;
};

Report report(const Room& room);

}  // namespace qi::room
