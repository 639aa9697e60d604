#include "room/rules/flow.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/rules/common/beats.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/rules/common/pace.hpp"
#include "room/rules/common/wardrobe.hpp"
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
  while (!game.awaiting_quiz && !game.ending) {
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

// Opens whatever the game needs of the pupils, and says whether it needs anything.
bool ask(Draft& draft) {
  const board::Game& game = draft.room().game;
  const bool together = game.pace == Pace::together;
  if (game.awaiting_quiz && open_break(draft)) return true;
  if (game.awaiting_quiz && together) {
    if (!open_sprint(draft)) play(draft, board::End{board::EndCause::bell});
  } else if (game.awaiting_quiz) {
    open_quiz(draft);
  } else if (!game.offers.empty()) {
    open_poll(draft);
  } else if (game.decision && !together) {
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
  board::SettleQuiz settle{.percents = percents_right(draft.room(), quiz)};
  for (const Outcome& outcome : quiz.reveal.value().outcomes)
    settle.rewards.push_back(outcome.reward);
  play(draft, std::move(settle));
}

bool is_a_round_too_many(const Draft& draft, const board::Events& events) {
  return draft.room().game.pace == Pace::together && !events.empty() &&
         std::holds_alternative<board::RoundBegan>(events.front()) && !has_time_for_round(draft);
}

}  // namespace

void start_game(Draft& draft) {
  const Room& room = draft.room();
  const std::chrono::minutes length{draft.settings().minutes};
  const Pace pace = pace_of(room, draft.tuning());
  const double rounds = pace == Pace::turns ? expected_turns(draft.settings(), draft.tuning())
                                            : expected_rounds(draft.settings(), draft.tuning());
  Started started;
  if (length.count() > 0) started.bell = draft.now() + length;
  if (pace == Pace::together) started.reserved = choose_reserved(draft);
  draft.emit(std::move(started));
  for (board::Event& event : decide(draft, room.game, 0, board::SetPace{pace, rounds})) {
    draft.emit(Played{std::move(event)});
  }
  draft.emit(BeatBegan{draft.now() + draft.tuning().beats.start_ms});
}

void play(Draft& draft, board::Command command) {
  const Room& room = draft.room();
  while (true) {
    if (std::holds_alternative<board::End>(command)) empty_chests(draft);
    board::Events events = decide(draft, room.game, room.board_events, command);
    if (is_a_round_too_many(draft, events)) {
      command = board::End{board::EndCause::bell};
      continue;
    }
    const Millis natural = beat_for(events, draft.tuning().beats);
    for (board::Event& event : events) draft.emit(Played{std::move(event)});
    if (room.game.ending) return give_parting_finds(draft);
    const Millis beat = squeezed(draft, natural);
    if (beat > Millis{0}) return draft.emit(BeatBegan{draft.now() + beat});
    if (ask(draft)) return;
    command = board::Advance{};
  }
}

void end_game(Draft& draft) {
  const Room& room = draft.room();
  if (const std::optional<board::RewardBreak> reward = unpaid_break(room)) {
    for (board::Event& event : decide(draft, room.game, room.board_events, *reward)) {
      draft.emit(Played{std::move(event)});
    }
  }
  play(draft, board::End{board::EndCause::teacher});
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
      });
}

// At the turns pace the bell cuts short a wait for pupils, but lets the stage finish.
Millis wait_ends(const Room& room, const Tuning& tuning) {
  const Millis bell = room.bell.value_or(Millis::max());
  return match(
      room.activity, [](const Beat& beat) { return beat.until; },
      [&](const Ballot& ballot) { return std::min(bell, ballot_due(room, ballot, tuning)); },
      [&](const Quiz& quiz) {
        if (quiz.reveal) return questions_in(room, quiz) > 0 ? quiz.reveal->until : room.now;
        return std::min(bell, (is_buzz(room) ? buzz_due : quiz_due)(room, quiz, tuning));
      },
      [&](const Sprint& sprint) { return sprint_due(room, sprint, tuning); },
      [&](const Poll& poll) { return poll_due(room, poll, tuning); },
      [](const Break& open) { return open.deadline; });
}

}  // namespace qi::room
