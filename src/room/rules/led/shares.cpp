#include "room/rules/led/shares.hpp"

#include <algorithm>

#include "core/rounding.hpp"
#include "room/rules/common/tries.hpp"
#include "room/rules/led/leading.hpp"

namespace qi::room {
namespace {

auto paid_in_round(const Room& room) {
  return room.led | std::views::filter([&room](const LedQuestion& each) {
           return each.paid && each.round == room.game.round;
         });
}

}  // namespace

// No answer is a wrong one, or a crew would gain by silencing whoever is unsure.
std::vector<int> shares_in(const Room& room, const LedQuestion& question) {
  if (question.paid) return *question.paid;
  std::vector<int> percents = question.bot_percents;
  for (const board::PieceId crew : room.game.crews()) {
    Tally tally;
    for (const SeatId id : room.crew(crew).seats) {
      const Seat& seat = room.seat(id);
      const GivenAnswer* given = seat.last_word(question);
      if (given != nullptr || seat.was_silent(question))
        tally.add(given != nullptr && given->right);
    }
    if (tally.answered > 0) percents[index(crew)] = tally.percent();
  }
  return percents;
}

std::optional<board::PayQuestion> take_payment(Draft& draft) {
  const Room& room = draft.room();
  if (room.led.empty()) return std::nullopt;
  const LedQuestion& question = room.led.back();
  if (!question.revealed || question.paid || room.voided.contains(question.card.question)) {
    return std::nullopt;
  }
  const std::vector<int> percents = shares_in(room, question);
  draft.emit(QuestionPaid{percents});
  return board::PayQuestion{percents};
}

std::optional<int> questions_to_move(const Room& room) {
  const int every = room.setup.settings.moves_every;
  if (room.board_over || every == 0) return std::nullopt;
  return every - static_cast<int>(std::ranges::distance(paid_in_round(room)));
}

board::SettleShares shares_of_round(const Room& room) {
  board::SettleShares settle;
  for (const board::PieceId crew : room.game.crews()) {
    int sum = 0;
    for (const LedQuestion& question : paid_in_round(room))
      sum += question.paid.value()[index(crew)];
    settle.shares.push_back({sum / room.setup.settings.moves_every});
  }
  return settle;
}

Tally last_words(const Room& room, const LedQuestion& question) {
  Tally tally;
  for (const Seat& seat : room.seats) {
    if (const GivenAnswer* given = seat.last_word(question)) tally.add(given->right);
  }
  return tally;
}

// A question that goes worse than before gives the Kraken strength back, so it clings on to the
// last.
int stand_health(const Room& room, int percent) {
  constexpr int clinging = 5;
  const std::vector<Tally> tries = first_tries(room);
  int gained = 0;
  for (const LedQuestion& question : room.led) {
    if (!question.revealed || room.voided.contains(question.card.question)) continue;
    gained += last_words(room, question).percent() - tries[index(question.card.question)].percent();
  }
  int gap = 0;
  for (const quiz::QuestionId id : questions_to_lead(room)) gap += 100 - tries[index(id)].percent();
  const int needed = std::max(1, percent_of(gap, percent));
  return std::clamp(100 - (100 * gained / needed), next_to_lead(room) ? clinging : 0, 100);
}

}  // namespace qi::room
