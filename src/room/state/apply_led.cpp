#include <algorithm>

#include "room/state/applier.hpp"

namespace qi::room {

void Applier::open_asking(PromptId id, std::optional<Millis> deadline) {
  ++room_.prompts;
  room_.led.back().askings.push_back({id, room_.now, deadline});
  for (Seat& each : room_.seats) each.asked_at = room_.now;
  (*this)(TurnedTo{static_cast<int>(room_.led.size()) - 1});
}

void Applier::operator()(const QuestionLed& event) {
  room_.moves_until.reset();
  room_.led.push_back({.card = event.card, .round = room_.game.round});
  open_asking(event.id, event.deadline);
}

void Applier::operator()(const AskedAgain& event) {
  open_asking(event.id, event.deadline);
}

// An asking that is opened again, or left for an earlier question, has no more deadline.
void Applier::operator()(const AskingClosed& event) {
  ++room_.led_steps;
  Asking& asking = room_.led.back().askings.back();
  asking.closed = event.closed;
  asking.deadline.reset();
}

void Applier::operator()(const KeyShown& event) {
  ++room_.led_steps;
  LedQuestion& question = room_.led.back();
  question.revealed = true;
  question.bot_percents = event.bot_percents;
  if (!room_.stand.empty()) return;
  for (const SeatId id : room_.seated()) {
    if (seat(id).was_silent(question)) seat(id).unanswered.push_back(question.card.question);
  }
}

void Applier::operator()(const TurnedTo& event) {
  ++room_.led_steps;
  room_.current = {room_.led.at(event.position).card.question};
  room_.activity = Leading{event.position};
  if (event.position + 1 < std::ssize(room_.led)) room_.led.back().askings.back().deadline.reset();
}

void Applier::operator()(const QuestionPaid& event) {
  ++room_.led_steps;
  room_.led.back().paid = event.percents;
}

// It replaces an answer that the teacher keyed in wrongly for a crew.
void Applier::operator()(const LedAnswered& event) {
  room_.answer_count -=
      static_cast<int>(std::erase_if(seat(event.seat).answers, [&](const GivenAnswer& each) {
        return each.prompt == event.asking;
      }));

  const LedQuestion& question = room_.led.back();
  const bool again = event.asking != question.askings.front().id || !room_.stand.empty();
  keep_answer(seat(event.seat),
              {.prompt = event.asking,
               .question = question.card.question,
               .scored = true,
               .response = {event.picked, {}, event.thousands.value_or(quiz::Thousands{})},
               .right = event.right,
               .first = !again,
               .led = true});
}

void Applier::operator()(const AnswerShown& event) {
  seat(event.seat).answers.at(event.answer).shown = event.shown;
}

void Applier::operator()(const BoardFinished& event) {
  room_.board_over = event.cause;
}

void Applier::operator()(const StandBegan& event) {
  ++room_.led_steps;
  room_.stand = event.questions;
  room_.current.clear();
  room_.activity = Leading{};
}

void Applier::operator()(const StandEnded& event) {
  room_.stand_won = event.won;
}

}  // namespace qi::room
