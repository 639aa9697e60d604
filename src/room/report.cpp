#include "room/report.hpp"

#include "room/room.hpp"

namespace qi::room {

Report report(const Room& room) {
  Report made;
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    made.pupils.push_back({.seat = id, .name = room.seat(id).name, .crew = room.seat(id).crew});
  }
  std::map<quiz::QuestionId, int> positions;
  for (const GivenAnswer& answer : room.answers) {
    const quiz::Question& question = room.question(answer.question);
    const auto [position, is_new] = positions.emplace(answer.question, made.questions.size());
    if (is_new) made.questions.push_back(question);

    std::vector<std::string> given;
    for (const int pick : answer.response.picked) given.push_back(question.choices[pick]);
    if (is_typed(question.kind)) given.push_back(answer.response.typed);
    made.answers.push_back(
        {answer.seat, position->second, answer.round, std::move(given), answer.right, answer.took});

    ReportPupil& pupil = made.pupils[index(answer.seat)];
    ++pupil.answered;
    if (answer.right) ++pupil.right;
  }
  return made;
}

}  // namespace qi::room
