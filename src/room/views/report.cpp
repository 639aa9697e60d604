#include "room/views/report.hpp"

#include <algorithm>
#include <functional>

#include "room/rules/common/rekeying.hpp"
#include "room/rules/common/tries.hpp"
#include "room/rules/led/shares.hpp"
#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {
namespace {

using quiz::QuestionId;

constexpr std::size_t most_missed_shown = 3;

WrongAnswer& count_wrong(std::vector<WrongAnswer>& wrong, const std::vector<std::string>& given) {
  auto same = std::ranges::find(wrong, given, &WrongAnswer::given);
  if (same == wrong.end()) same = wrong.insert(same, {given});
  ++same->pupils;
  return *same;
}

void count_first_try(ReportQuestion& question, const ReportAnswer& answer,
                     const quiz::Response& response) {
  if (!answer.right) {
    WrongAnswer& same = count_wrong(question.wrong, answer.given);
    if (same.pupils == 1) same.acceptable = can_accept(question.question, response);
  }
  if (!answer.parts || !question.parts) return;
  for (auto [part, right, given] : std::views::zip(*question.parts, *answer.parts, answer.given)) {
    part.first.add(right);
    if (!right) count_wrong(part.wrong, {given});
  }
}

void sort_wrong(ReportQuestion& question) {
  const auto sort = [](std::vector<WrongAnswer>& wrong) {
    std::ranges::stable_sort(wrong, std::greater{}, &WrongAnswer::pupils);
  };
  sort(question.wrong);
  if (!question.parts) return;
  for (ReportPart& part : *question.parts) sort(part.wrong);
}

void add_pupil(Report& made, const Room& room, SeatId id, const Tuning& tuning) {
  const Seat& seat = room.seat(id);
  ReportPupil pupil{id, seat.name, seat.crew, seat.standing, seat.pupil};
  std::set<QuestionId> reached;
  for (const GivenAnswer& answer : seat.answers) {
    ReportQuestion& question = made.questions[index(answer.question)];
    const bool first = room.is_first_try(answer);
    if (!question.review && !question.voided) reached.insert(answer.question);
    const quiz::Card* card = seat.climbed_card(answer);
    const std::vector<std::string> given = card != nullptr
                                               ? in_words(room.questions, *card, answer.response)
                                               : in_words(question.question, answer.response);
    (first ? question.first : question.repeats).add(answer.right);
    if (!question.voided) (first ? pupil.first : pupil.repeats).add(answer.right);
    made.answers.push_back({id, answer.question, answer.round, given, answer.right, first,
                            answer.scored, answer.took});
    if (card != nullptr) made.answers.back().form = card->form();
    made.answers.back().parts = parts_right(question.question, answer.response);
    if (first) count_first_try(question, made.answers.back(), answer.response);
  }
  const std::vector<QuestionId> unanswered = unanswered_by(room, seat);
  if (!unanswered.empty()) pupil.unanswered = unanswered;
  pupil.unreached = static_cast<int>(room.playable().size() - reached.size());
  pupil.needs_help = needs_help(pupil.first, unanswered.size(), tuning);
  made.pupils.push_back(std::move(pupil));
}

}  // namespace

std::vector<QuestionId> unanswered_by(const Room& room, const Seat& seat) {
  std::vector<QuestionId> unanswered = seat.unanswered;
  std::erase_if(unanswered, [&](QuestionId id) { return room.voided.contains(id); });
  return unanswered;
}

bool needs_help(Tally first, std::size_t unanswered, const Tuning& tuning) {
  first.answered += static_cast<int>(unanswered);
  return first.answered >= tuning.care.struggling_after &&
         first.right * 100 < first.answered * tuning.care.struggling_percent;
}

Report report(const Room& room, const Tuning& tuning) {
  Report made{.drill = room.setup.drill};
  for (const QuestionId id : ids<QuestionId>(room.questions.size())) {
    made.questions.push_back({room.question(id), room.voided.contains(id), room.is_review(id)});
    if (const auto slots = slots_of(room.question(id)))
      made.questions.back().parts.emplace(slots->correct.size());
  }
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    if (!room.seat(id).is_trivial()) add_pupil(made, room, id, tuning);
  }
  for (ReportQuestion& question : made.questions) sort_wrong(question);
  for (const LedQuestion& led : room.led) {
    if (!room.stand.empty())
      made.questions[index(led.card.question)].last_stand = last_words(room, led);
  }
  made.most_missed = missed(room);
  made.most_missed.resize(std::min(made.most_missed.size(), most_missed_shown));
  // A file often lists the right choice first, which would give it away on the projector.
  for (const QuestionId id : made.most_missed) {
    const quiz::Question& question = room.question(id);
    if (question.choices.empty()) continue;
    Random random(room.setup.seed + index(id));
    made.questions[index(id)].shuffled = shuffled(question, tuning.quiz, random).choices;
  }
  for (const board::PieceId crew : room.game.crews()) {
    made.crews.push_back({room.game.piece(crew).points, room.game.piece(crew).trophies});
  }
  return made;
}

}  // namespace qi::room
