#include "room/command.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/beats.hpp"
#include "room/buzzing.hpp"
#include "room/draft.hpp"
#include "room/quizzing.hpp"
#include "room/seating.hpp"
#include "room/voting.hpp"

namespace qi::room {
namespace {

bool is_buzz(const Room& room) {
  return room.setup.settings.quiz_mode == quiz::QuizMode::buzz;
}

// Gives the board a command, then plays on until there is something to show or to ask.
void play(Draft& draft, board::Command command) {
  const board::Game& game = draft.room().game;
  while (true) {
    board::Events events = board::decide(game, draft.rules(), command, draft.random()).value();
    const Millis beat = beat_for(events, draft.tuning().beats);
    for (board::Event& event : events) draft.emit(Played{std::move(event)});
    if (game.ending) return;
    if (beat > Millis{0}) return draft.emit(BeatBegan{draft.now() + beat});
    if (game.decision) return open_ballot(draft);
    if (game.awaiting_quiz) return open_quiz(draft);
    command = board::Advance{};
  }
}

void after_beat(Draft& draft) {
  const board::Game& game = draft.room().game;
  if (game.decision) return open_ballot(draft);
  if (game.awaiting_quiz) return open_quiz(draft);
  play(draft, board::Advance{});
}

void after_reveal(Draft& draft, const Reveal& reveal) {
  board::SettleQuiz settle;
  for (const Outcome& outcome : reveal.outcomes) settle.rewards.push_back(outcome.reward);
  play(draft, std::move(settle));
}

// Ends the present wait. An open question shows its key even if the bell has gone.
void move_on(Draft& draft, bool cut_short) {
  const Room& room = draft.room();
  const bool bell_rang = room.bell && draft.now() >= *room.bell;
  const auto* quiz = std::get_if<Quiz>(&room.activity);
  if (quiz != nullptr && !quiz->reveal) {
    if (!is_buzz(room)) return close_quiz(draft, *quiz);
    return cut_short || bell_rang ? close_buzz(draft, *quiz) : continue_buzz(draft, *quiz);
  }
  if (bell_rang) return play(draft, board::End{board::EndCause::bell});
  match(
      room.activity, [&](const Beat&) { after_beat(draft); },
      [&](const Ballot& ballot) { play(draft, count_votes(draft, ballot)); },
      [&](const Quiz& revealed) { after_reveal(draft, revealed.reveal.value()); });
}

Result<> start(Draft& draft) {
  if (draft.room().started) return refuse(Cause::illegal_move, "The game has already started.");
  const std::chrono::minutes length{draft.settings().minutes};
  draft.emit(Started{length.count() > 0 ? std::optional{draft.now() + length} : std::nullopt});
  draft.emit(BeatBegan{draft.now() + draft.tuning().beats.start_ms});
  return {};
}

Result<> run(Draft& draft, Control control) {
  const Room& room = draft.room();
  if (room.game.ending) return refuse(Cause::game_over, "The game is over.");
  if (!room.started && control != Control::start && control != Control::end) {
    return refuse(Cause::too_early, "The game has not started.");
  }
  switch (control) {
    case Control::start:
      return start(draft);
    case Control::pause:
      if (!room.paused) draft.emit(Paused{PauseCause::teacher});
      break;
    case Control::resume:
      if (room.paused) draft.emit(Resumed{});
      break;
    case Control::skip:
      if (room.paused) return refuse(Cause::paused, "The game is paused.");
      move_on(draft, true);
      break;
    case Control::end:
      play(draft, board::End{board::EndCause::teacher});
      break;
  }
  return {};
}

Result<> run(Draft& draft, Open) {
  const Settings& settings = draft.settings();
  draft.emit(Played{board::set_up(draft.rules(), settings.game_mode, settings.teams)});
  return {};
}

Result<> run(Draft& draft, Presence presence) {
  const Room& room = draft.room();
  if (!room.game.ending && room.seat(presence.seat).away_since.has_value() == presence.present) {
    draft.emit(PresenceChanged{presence.seat, presence.present});
  }
  return {};
}

Result<> run(Draft& draft, Reseat reseat) {
  const Room& room = draft.room();
  if (room.status() != Status::lobby) {
    return refuse(Cause::too_late, "Pupils can change crews only before the game starts.");
  }
  if (index(reseat.seat) >= room.seats.size() || index(reseat.crew) >= room.crews.size()) {
    return refuse(Cause::not_found, "This room has no such pupil or crew.");
  }
  if (room.seat(reseat.seat).crew != reseat.crew) draft.emit(Reseated{reseat.seat, reseat.crew});
  return {};
}

Result<> run(Draft& draft, Reopen) {
  const Room& room = draft.room();
  if (room.game.ending) return {};
  if (room.started && !room.paused) draft.emit(Paused{PauseCause::restart});
  for (const SeatId seat : ids<SeatId>(room.seats.size())) {
    if (!room.seat(seat).away_since) draft.emit(PresenceChanged{seat, false});
  }
  return {};
}

Result<> run(Draft& draft, Tick) {
  const std::optional<Millis> time = due(draft.room(), draft.tuning());
  if (time && draft.now() >= *time) move_on(draft, false);
  return {};
}

Result<> run(Draft& draft, const PupilMove& pupil) {
  const Room& room = draft.room();
  const std::optional<SeatId> seat = room.seat_held_by(pupil.key);
  const auto* join = std::get_if<Join>(&pupil.move);
  if (seat &&
      (join != nullptr || std::ranges::contains(room.seat(*seat).attempts, pupil.attempt))) {
    return {};
  }
  if (room.game.ending) return refuse(Cause::game_over, "The game is over.");
  if (join != nullptr) return take_seat(draft, pupil.key, pupil.attempt, *join);
  if (!seat) return refuse(Cause::no_seat, "Join the room first.");
  // An answer that was on its way when the game paused still counts.
  if (room.paused && !std::holds_alternative<Answer>(pupil.move)) {
    return refuse(Cause::paused, "The game is paused.");
  }
  const Author author{*seat, pupil.attempt, {}};
  return match(
      pupil.move, [](const Join&) { return Result<>{}; },
      [&](const Dress& move) { return dress(draft, author, move.look); },
      [&](const Vote& move) { return vote(draft, author, move); },
      [&](const Buzz& move) { return buzz(draft, author, move); },
      [&](const Answer& move) { return answer(draft, author, move); });
}

}  // namespace

Result<Entry> perform(Room& room, const Tuning& tuning, Millis now, const Command& command) {
  Draft draft(room, tuning, room.paused ? room.now : std::max(now, room.now));
  const Result<> done = std::visit([&](const auto& held) { return run(draft, held); }, command);
  if (!done) return pass_on(done);
  return std::move(draft).finish();
}

// The bell cuts short a wait for pupils, but lets the stage finish what it is showing.
std::optional<Millis> due(const Room& room, const Tuning& tuning) {
  if (room.status() != Status::playing || room.paused) return std::nullopt;
  const Millis bell = room.bell.value_or(Millis::max());
  const Millis time = match(
      room.activity, [](const Beat& beat) { return beat.until; },
      [&](const Ballot& ballot) { return std::min(bell, ballot_due(room, ballot, tuning)); },
      [&](const Quiz& quiz) {
        if (quiz.reveal) return quiz.reveal->until;
        return std::min(bell, (is_buzz(room) ? buzz_due : quiz_due)(room, quiz, tuning));
      });
  return std::max(time, room.now);
}

}  // namespace qi::room
