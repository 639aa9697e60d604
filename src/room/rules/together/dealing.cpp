#include "room/rules/together/dealing.hpp"

#include <algorithm>
#include <limits>

namespace qi::room {
namespace {

using quiz::QuestionId;

constexpr int never = std::numeric_limits<int>::max();

struct Tries {
  int count = 0;
  const GivenAnswer* last = nullptr;
};

// How soon a pupil should practise each question. The lowest go first.
std::vector<int> urgencies(const Room& room, const Seat& seat, const TogetherTuning& tuning) {
  std::vector<Tries> tries(room.questions.size());
  for (const GivenAnswer& answer : seat.answers) {
    Tries& so_far = tries[index(answer.question)];
    so_far = {so_far.count + 1, &answer};
  }
  const auto urgency = [&](QuestionId id) {
    const auto [count, last] = tries[index(id)];
    if (last != nullptr && !last->right) return count < tuning.tries_when_wrong ? 0 : never;
    if (last != nullptr) {
      const bool rested = last->round != room.game.round && count < tuning.tries_when_right;
      return rested ? 2 + count : never;
    }
    if (std::ranges::contains(seat.brought.review, id)) return 1;
    return room.is_review(id) ? never : 2;
  };
  auto found = ids<QuestionId>(tries.size()) | std::views::transform(urgency) |
               std::ranges::to<std::vector>();
  // Practice never shows a question that is still to be scored.
  for (const QuestionId id : room.reserved) {
    if (room.deck[index(id)] == 0) found[index(id)] = never;
  }
  if (const auto& sprint = std::get<Sprint>(room.activity); seat.dealt_in != sprint.id) {
    for (const QuestionId id : sprint.scored) found[index(id)] = never;
  }
  for (const QuestionId id : room.voided) found[index(id)] = never;
  for (const int card : seat.hand) found[index(seat.cards[card].card.question)] = never;
  return found;
}

}  // namespace

void deal_round(Draft& draft, SeatId id) {
  const auto* sprint = std::get_if<Sprint>(&draft.room().activity);
  if (sprint == nullptr) return;
  // Each pupil has their own order, except in Buzz, which is a race.
  std::vector<QuestionId> order = sprint->scored;
  if (draft.settings().quiz_mode != quiz::QuizMode::buzz) draft.random().shuffle(order);
  draft.emit(Dealt{id, draft.cards_for(order), true});
  top_up(draft, id);
}

void top_up(Draft& draft, SeatId id) {
  const Room& room = draft.room();
  const Seat& seat = room.seat(id);
  const TogetherTuning& tuning = draft.tuning().together;
  if (!std::holds_alternative<Sprint>(room.activity) || std::ssize(seat.hand) >= tuning.hand)
    return;
  std::vector<int> urgency = urgencies(room, seat, tuning);
  std::vector<QuestionId> chosen;
  while (std::ssize(seat.hand) + std::ssize(chosen) < tuning.hand) {
    const int lowest = std::ranges::min(urgency);
    if (lowest == never) break;
    std::vector<QuestionId> equals;
    equals.reserve(urgency.size());
    for (const QuestionId question : ids<QuestionId>(urgency.size())) {
      if (urgency[index(question)] == lowest) equals.push_back(question);
    }
    chosen.push_back(draft.random().pick(equals));
    urgency[index(chosen.back())] = never;
  }
  if (!chosen.empty()) draft.emit(Dealt{id, draft.cards_for(chosen), false});
}

}  // namespace qi::room
