#include "room/rules/turns/voting.hpp"

#include <algorithm>
#include <functional>

#include "board/bot.hpp"
#include "room/rules/common/majority.hpp"
#include "room/rules/common/waiting.hpp"

namespace qi::room {
namespace {

std::vector<board::Option> options(const Room& room) {
  return board::options(room.game, room.setup.board);
}

std::map<int, int> counts(const Ballot& ballot) {
  std::map<int, int> votes;
  for (const int option : std::views::values(ballot.votes)) ++votes[option];
  return votes;
}

// How far the leading option is ahead of the next.
int lead(const Ballot& ballot) {
  auto totals = counts(ballot) | std::views::values | std::ranges::to<std::vector>();
  totals.resize(totals.size() + 2);
  std::ranges::sort(totals, std::greater{});
  return totals[0] - totals[1];
}

}  // namespace

void open_ballot(Draft& draft) {
  const Waits& waits = draft.tuning().waits;
  const Millis wait = options(draft.room()).size() == 1 ? waits.roll_ms : waits.vote_ms;
  draft.emit(BallotOpened{draft.next_prompt(), draft.now() + draft.allow(wait)});
}

Result<> vote(Draft& draft, Author author, Vote move) {
  const Room& room = draft.room();
  const auto* ballot = std::get_if<Ballot>(&room.activity);
  if (ballot == nullptr || ballot->id != move.ballot || draft.now() >= ballot->deadline) {
    return refuse(Cause::too_late, "That choice is not open now.");
  }
  const SeatId seat = author.seat;
  if (room.seat(seat).crew != room.game.decision.value().crew) {
    return refuse(Cause::not_your_turn, "It is not your crew's turn to choose.");
  }
  if (ballot->votes.contains(seat)) return refuse(Cause::already_answered, "You have voted.");
  if (move.option < 0 || move.option >= std::ssize(options(room))) {
    return refuse(Cause::illegal_move, "That is not one of your crew's options.");
  }
  draft.sign(std::move(author));
  draft.emit(Voted{seat, move.option});
  return {};
}

Millis ballot_due(const Room& room, const Ballot& ballot, const Tuning& tuning) {
  Millis until = ballot.votes.empty() ? ballot.from + tuning.bots.choose_ms : room.now;
  int missing = 0;
  for (const SeatId seat : room.crew(room.game.decision.value().crew).seats) {
    if (ballot.votes.contains(seat)) continue;
    ++missing;
    until = std::max(until, patience(room.seat(seat), ballot.deadline, tuning.waits));
  }
  const bool settled =
      !ballot.votes.empty() && (lead(ballot) > missing || options(room).size() == 1);
  return settled ? room.now : until;
}

board::Choose count_votes(Draft& draft, const Ballot& ballot) {
  const Room& room = draft.room();
  const bool is_bot = room.crew(room.game.decision.value().crew).seats.empty();
  const auto choose = is_bot ? board::bot_choice : board::sensible_choice;
  const std::size_t chosen = ballot.votes.empty() ? choose(room.game, draft.rules(), draft.random())
                                                  : most_voted(counts(ballot), draft.random());
  return {room.game.decision.value().crew, options(room).at(chosen)};
}

}  // namespace qi::room
