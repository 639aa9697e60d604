#include "room/rules/together/polling.hpp"

#include <algorithm>

#include "board/bot.hpp"
#include "room/rules/common/majority.hpp"
#include "room/rules/common/waiting.hpp"

namespace qi::room {

void open_poll(Draft& draft) {
  draft.emit(PollOpened{draft.next_prompt(), draft.now() + draft.tuning().together.poll_ms});
}

Result<> steer(Draft& draft, Author author, const Steer& move) {
  const Room& room = draft.room();
  const SeatId seat = author.seat;
  const auto* poll = std::get_if<Poll>(&room.activity);
  if (poll == nullptr || poll->id != move.poll || draft.now() >= poll->deadline) {
    return refuse(Cause::too_late, "That choice is not open now.");
  }
  const auto offer = std::ranges::find(room.game.offers, room.seat(seat).crew, &board::Offer::crew);
  if (offer == room.game.offers.end() || !offer->needs_vote()) {
    return refuse(Cause::not_your_turn, "Your crew has nothing to choose in this round.");
  }
  if (poll->votes.contains(seat)) return refuse(Cause::already_answered, "You have voted.");
  if (move.route < 0 || move.route >= std::ssize(offer->routes)) {
    return refuse(Cause::illegal_move, "That is not one of your crew's options.");
  }
  draft.sign(std::move(author));
  draft.emit(Steered{seat, move});
  return {};
}

Millis poll_due(const Room& room, const Poll& poll, const Tuning& tuning) {
  Millis until = poll.from + tuning.together.markers_ms;
  for (const board::Offer& offer : room.game.offers) {
    if (!offer.needs_vote()) continue;
    for (const SeatId seat : room.crew(offer.crew).seats) {
      if (poll.votes.contains(seat)) continue;
      until = std::max(until, patience(room.seat(seat), poll.deadline, tuning.waits));
    }
  }
  return until;
}

board::TakeRoutes close_poll(Draft& draft, const Poll& poll) {
  const Room& room = draft.room();
  board::TakeRoutes take;
  for (const board::Offer& offer : room.game.offers) {
    std::map<int, int> routes;
    std::map<board::Stance, int> stances;
    for (const auto& [seat, vote] : poll.votes) {
      if (room.seat(seat).crew != offer.crew) continue;
      ++routes[vote.route];
      if (vote.stance && offer.fight_can_come) ++stances[*vote.stance];
    }
    board::RouteChoice& choice = take.choices.emplace_back();
    if (room.crew(offer.crew).seats.empty()) {
      choice = bot_route(offer, room.game, draft.rules(), draft.random());
    }
    if (!routes.empty()) choice.route = most_voted(routes, draft.random());
    if (!stances.empty()) choice.stance = most_voted(stances, draft.random());
  }
  draft.emit(MovesBegan{draft.now() + draft.tuning().together.moves_ms});
  return take;
}

}  // namespace qi::room
