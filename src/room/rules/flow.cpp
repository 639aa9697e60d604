#include "room/rules/flow.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/rules/common/beats.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/rules/common/pace.hpp"
#include "room/rules/common/wardrobe.hpp"
#include "room/rules/led/leading.hpp"
#include "room/rules/led/shares.hpp"
#include "room/rules/together/chests.hpp"
#include "room/rules/together/polling.hpp"
#include "room/rules/together/sprinting.hpp"
#include "room/rules/turns/buzzing.hpp"
#include "room/rules/turns/quizzing.hpp"
#include "room/rules/turns/voting.hpp"

namespace qi::room {
namespace {

using board::Pace;

bool is_buzz(const Room& room) {
  return room.setup.settings.quiz_mode == quiz::QuizMode::buzz;
}

// The board's dice depend only on how many events it has had, so its next steps can be foreseen.
board::Events decide(const Draft& draft, const board::Game& game, int events_so_far,
                     const board::Command& command) {
  Random random(draft.room().setup.seed, ~static_cast<std::uint64_t>(events_so_far));
  return board::decide(game, draft.rules(), command, random).value();
}

// How long the rest of a together round's moves would take at their natural speed.
Millis moves_to_come(const Draft& draft) {
  board::Game game = draft.room().game;
  int count = draft.room().board_events;
  Millis length{};
  while (!game.awaiting_quiz && !game.ending && !draft.room().board_over) {
    const board::Events events = decide(draft, game, count, board::Advance{});
    for (const board::Event& event : events) board::apply(game, event);
    count += static_cast<int>(events.size());
    length += beat_for(events, draft.tuning().beats);
  }
  return length;
}

// At the together pace a whole class is waiting, so a busy round is shown faster.
Millis squeezed(const Draft& draft, Millis beat) {
  const Room& room = draft.room();
  if (room.game.pace == Pace::turns || beat == Millis{0}) return beat;
  if (!room.moves_until) return std::min(beat, draft.tuning().together.results_ms);
  const Millis left = *room.moves_until - draft.now();
  return std::min(beat, left * beat.count() / (beat + moves_to_come(draft)).count());
}

// The led pace always gets through its set, and a together game may have a last stand to come.
bool has_questions_to_lead(const Room& room) {
  if (room.board_over) return false;
  return room.game.pace == Pace::led ||
         (room.game.pace == Pace::together && room.setup.settings.last_stand);
}

// Chests are paid first, so that the scores in a last stand are the real ones.
void finish_board(Draft& draft, board::EndCause cause) {
  empty_chests(draft);
  draft.emit(BoardFinished{cause});
}

// An ending that the board reaches by itself waits for any such questions.
void tell(Draft& draft, board::Events events, bool may_wait) {
  for (board::Event& event : events) {
    const auto* ended = std::get_if<board::GameEnded>(&event);
    if (ended != nullptr && may_wait && has_questions_to_lead(draft.room())) {
      return finish_board(draft, ended->ending.cause);
    }
    draft.emit(Played{std::move(event)});
  }
}

// Gives the board a command that does not move the game on.
void settle(Draft& draft, const board::Command& command) {
  tell(draft, decide(draft, draft.room().game, draft.room().board_events, command), true);
}

void pay_for_question(Draft& draft) {
  if (const std::optional<board::PayQuestion> pay = take_payment(draft)) settle(draft, *pay);
}

board::EndCause final_cause(const Room& room) {
  if (room.board_over == board::EndCause::boss_beaten ||
      (room.stand_won == true && room.game.mode == board::GameMode::coop)) {
    return board::EndCause::boss_beaten;
  }
  if (leads_for_ever(room)) return board::EndCause::teacher;
  return room.game.pace == Pace::led ? board::EndCause::questions : room.board_over.value();
}

void end_after_leading(Draft& draft) {
  const Room& room = draft.room();
  if (!room.stand.empty()) {
    draft.emit(StandEnded{stand_health(room, draft.tuning().led.stand_percent) == 0});
  }
  play(draft, board::End{final_cause(room)});
}

void lead_or_end(Draft& draft) {
  if (!lead_on(draft)) end_after_leading(draft);
}

void lead_class_on(Draft& draft, Leading leading) {
  if (step_on(draft, leading)) return;
  const Room& room = draft.room();
  const bool was_over = room.board_over.has_value();
  pay_for_question(draft);
  if (room.board_over && !was_over)
    return draft.emit(BeatBegan{draft.now() + draft.tuning().beats.knock_out_ms});
  questions_to_move(room) == 0 ? play(draft, shares_of_round(room)) : lead_or_end(draft);
}

// Opens whatever the game needs of the pupils, and says whether it needs anything.
bool ask(Draft& draft) {
  const board::Game& game = draft.room().game;
  const bool board_over = draft.room().board_over.has_value();
  if (game.awaiting_quiz && !board_over && open_break(draft)) return true;
  if (board_over || (game.awaiting_quiz && game.pace == Pace::led)) {
    lead_or_end(draft);
  } else if (game.awaiting_quiz && game.pace == Pace::together) {
    if (!open_sprint(draft)) play(draft, board::End{board::EndCause::bell});
  } else if (game.awaiting_quiz) {
    open_quiz(draft);
  } else if (!game.offers.empty() && game.pace == Pace::led) {
    // A vote would take longer than the moves do, so each crew takes the sensible route.
    play(draft, close_poll(draft, {}));
  } else if (!game.offers.empty()) {
    open_poll(draft);
  } else if (game.decision && game.pace == Pace::turns) {
    open_ballot(draft);
  } else {
    return false;
  }
  return true;
}

bool has_bell_rung(const Draft& draft) {
  const Room& room = draft.room();
  return room.game.pace == Pace::turns && room.bell && draft.now() >= *room.bell;
}

void after_reveal(Draft& draft, const Quiz& quiz) {
  board::SettleQuiz settled{.percents = percents_right(draft.room(), quiz)};
  for (const Outcome& outcome : quiz.reveal.value().outcomes)
    settled.rewards.push_back(outcome.reward);
  play(draft, std::move(settled));
}

bool is_a_round_too_many(const Draft& draft, const board::Events& events) {
  if (events.empty() || !std::holds_alternative<board::RoundBegan>(events.front())) return false;
  const Room& room = draft.room();
  if (room.game.pace == Pace::led) return !next_to_lead(room);
  return room.game.pace == Pace::together && !has_time_for_round(draft);
}

}  // namespace

void start_game(Draft& draft) {
  const Room& room = draft.room();
  const std::chrono::minutes length{draft.settings().minutes};
  const Pace pace = pace_of(room, draft.tuning());
  auto rounds = static_cast<double>(room.playable().size());
  if (room.is_endless()) {
    rounds = static_cast<double>(planned_length(draft.settings(), draft.tuning()) /
                                 draft.tuning().led.question_ms);
  }
  if (pace == Pace::turns) rounds = expected_turns(draft.settings(), draft.tuning());
  if (pace == Pace::together) rounds = expected_rounds(draft.settings(), draft.tuning());
  Started started;
  if (length.count() > 0) started.bell = draft.now() + length;
  if (pace == Pace::together) started.reserved = choose_reserved(draft);
  draft.emit(std::move(started));
  tell(draft, decide(draft, room.game, 0, board::SetPace{pace, rounds}), false);
  draft.emit(BeatBegan{draft.now() + draft.tuning().beats.start_ms});
}

void play(Draft& draft, board::Command command) {
  const Room& room = draft.room();
  while (true) {
    const auto* end = std::get_if<board::End>(&command);
    if (end != nullptr && end->cause == board::EndCause::bell && has_questions_to_lead(room)) {
      finish_board(draft, end->cause);
      return lead_or_end(draft);
    }
    if (end != nullptr && !room.board_over) empty_chests(draft);

    board::Events events = decide(draft, room.game, room.board_events, command);
    if (is_a_round_too_many(draft, events)) {
      command = board::End{board::EndCause::bell};
      continue;
    }
    const Millis natural = beat_for(events, draft.tuning().beats);
    tell(draft, std::move(events), end == nullptr);
    if (room.game.ending) return give_parting_finds(draft);
    const Millis beat = squeezed(draft, natural);
    if (beat > Millis{0}) return draft.emit(BeatBegan{draft.now() + beat});
    if (ask(draft)) return;
    command = board::Advance{};
  }
}

void end_game(Draft& draft) {
  if (const std::optional<board::RewardBreak> reward = unpaid_break(draft.room()))
    settle(draft, *reward);
  pay_for_question(draft);
  draft.room().board_over ? end_after_leading(draft)
                          : play(draft, board::End{board::EndCause::teacher});
}

// An open question shows its key, and a break is paid, even if the bell has gone.
void move_on(Draft& draft, bool cut_short) {
  const Room& room = draft.room();
  const bool bell_rang = has_bell_rung(draft);
  const auto* quiz = std::get_if<Quiz>(&room.activity);
  if (quiz != nullptr && !quiz->reveal) {
    if (!is_buzz(room)) return close_quiz(draft, *quiz);
    return cut_short || bell_rang ? close_buzz(draft, *quiz) : continue_buzz(draft, *quiz);
  }
  if (bell_rang && !std::holds_alternative<Break>(room.activity)) {
    return play(draft, board::End{board::EndCause::bell});
  }
  match(
      room.activity,
      [&](const Beat&) {
        if (!ask(draft)) play(draft, board::Advance{});
      },
      [&](const Ballot& ballot) { play(draft, count_votes(draft, ballot)); },
      [&](const Quiz& revealed) { after_reveal(draft, revealed); },
      [&](const Sprint& sprint) { play(draft, close_sprint(draft, sprint)); },
      [&](const Poll& poll) { play(draft, close_poll(draft, poll)); },
      [&](const Break& open) {
        if (auto reward = continue_break(draft, open)) play(draft, std::move(*reward));
      },
      [&](Leading leading) { lead_class_on(draft, leading); });
}

void press_next(Draft& draft) {
  const Room& room = draft.room();
  if (room.paused) return draft.emit(Resumed{});
  const auto is_moving = [&] {
    return room.game.pace == Pace::led && !room.game.ending &&
           std::holds_alternative<Beat>(room.activity);
  };
  if (!is_moving()) return move_on(draft, true);
  while (is_moving()) move_on(draft, true);
}

// At the turns pace the bell cuts short a wait for pupils, but lets the stage finish.
std::optional<Millis> wait_ends(const Room& room, const Tuning& tuning) {
  using Due = std::optional<Millis>;
  const Millis bell = room.bell.value_or(Millis::max());
  return match(
      room.activity, [](const Beat& beat) -> Due { return beat.until; },
      [&](const Ballot& ballot) -> Due { return std::min(bell, ballot_due(room, ballot, tuning)); },
      [&](const Quiz& quiz) -> Due {
        if (quiz.reveal) return questions_in(room, quiz) > 0 ? quiz.reveal->until : room.now;
        return std::min(bell, (is_buzz(room) ? buzz_due : quiz_due)(room, quiz, tuning));
      },
      [&](const Sprint& sprint) -> Due { return sprint_due(room, sprint, tuning); },
      [&](const Poll& poll) -> Due { return poll_due(room, poll, tuning); },
      [](const Break& open) -> Due { return open.deadline; },
      [&](Leading) { return asking_due(room, tuning); });
}

}  // namespace qi::room
