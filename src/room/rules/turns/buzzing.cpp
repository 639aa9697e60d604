#include "room/rules/turns/buzzing.hpp"

#include <algorithm>

#include "quiz/reading.hpp"
#include "room/rules/common/answering.hpp"
#include "room/rules/common/waiting.hpp"
#include "room/rules/turns/quizzing.hpp"

namespace qi::room {
namespace {

using board::PieceId;

struct BotBuzz {
  PieceId crew{};
  Millis clock{};
};

bool is_locked_out(const Quiz& quiz, PieceId crew) {
  return std::ranges::contains(quiz.locked_out, crew);
}

std::optional<BotBuzz> next_bot(const Room& room, const Quiz& quiz) {
  std::optional<BotBuzz> first;
  for (const auto [crew, clock] : std::views::zip(quiz.crews, quiz.bot_buzzes)) {
    if (!room.crew(crew).seats.empty() || is_locked_out(quiz, crew)) continue;
    if (!first || clock < first->clock) first = BotBuzz{crew, clock};
  }
  return first;
}

// The answer of the pupil who has the floor, or null.
const GivenAnswer* floor_answer(const Room& room, const Quiz& quiz) {
  if (!quiz.floor || !quiz.floor->seat) return nullptr;
  return room.seat(*quiz.floor->seat).answer_to(quiz.id, 0);
}

bool pupil_was_right(const Room& room, const Quiz& quiz) {
  const GivenAnswer* given = floor_answer(room, quiz);
  return given != nullptr && given->right;
}

void reveal_buzz(Draft& draft, const Quiz& quiz, bool floor_was_right) {
  std::vector<Outcome> outcomes(quiz.crews.size());
  for (auto [crew, outcome] : std::views::zip(quiz.crews, outcomes)) {
    if (!floor_was_right || crew != quiz.floor.value().crew) continue;
    outcome.reward = quiz::reward_for_buzz(quiz.floor->clock, quiz.limit, draft.tuning().quiz);
  }
  reveal(draft, quiz, std::move(outcomes));
}

void mark_floor(Draft& draft, const Quiz& quiz) {
  if (quiz.floor.value().seat ? pupil_was_right(draft.room(), quiz) : bot_is_right(draft)) {
    return reveal_buzz(draft, quiz, true);
  }
  draft.emit(BuzzMissed{});
  if (quiz.locked_out.size() == quiz.crews.size()) reveal_buzz(draft, quiz, false);
}

}  // namespace

Result<> buzz(Draft& draft, Author author, Buzz move) {
  const SeatId seat = author.seat;
  const auto open = quiz_open_to(draft, seat, move.quiz);
  if (!open) return pass_on(open);
  const Quiz& quiz = **open;
  const PieceId crew = draft.room().seat(seat).crew;
  if (draft.settings().quiz_mode != quiz::QuizMode::buzz) {
    return refuse(Cause::illegal_move, "This quiz has no buzzer.");
  }
  if (!quiz.buzzers_live) return refuse(Cause::too_early, "Read the question first.");
  if (is_locked_out(quiz, crew)) return refuse(Cause::locked_out, "Your crew has had its try.");
  if (quiz.floor) return refuse(Cause::too_late, "Someone else buzzed first.");
  if (draft.room().seat(seat).answers_to(quiz.id) > 0) {
    return refuse(Cause::already_answered, "You have answered this question.");
  }

  const Waits& waits = draft.tuning().waits;
  const quiz::Question& question = draft.room().question(quiz.cards.front().question);
  const Millis plain = question.choices.empty() ? waits.buzz_typed_ms : waits.buzz_answer_ms;
  const Millis deadline =
      draft.now() + draft.allow(plain + giving_time(question, draft.tuning().quiz));
  draft.sign(std::move(author));
  draft.emit(Buzzed{crew, seat, draft.now() - quiz.clock_from,
                    own_deadline(draft.room().seat(seat), draft.now(), deadline, draft.tuning())});
  return {};
}

Millis buzz_due(const Room& room, const Quiz& quiz, const Tuning& tuning) {
  if (floor_answer(room, quiz) != nullptr) return room.now;
  if (const auto& floor = quiz.floor) {
    return floor->seat ? last_chance(room, quiz, *floor->seat, tuning) : floor->deadline;
  }
  if (!quiz.buzzers_live) return quiz.clock_from;
  // Once no pupil is left to buzz, nobody has to sit through a bot's thinking time.
  Millis until = std::min(room.now + tuning.bots.choose_ms, quiz.deadline());
  for (const PieceId crew : quiz.crews) {
    if (is_locked_out(quiz, crew)) continue;
    for (const SeatId seat : room.crew(crew).seats) {
      until = std::max(until, patience(room.seat(seat), quiz.deadline(), tuning.waits));
    }
  }
  const std::optional<BotBuzz> bot = next_bot(room, quiz);
  return bot ? std::min(until, quiz.clock_from + bot->clock) : until;
}

void continue_buzz(Draft& draft, const Quiz& quiz) {
  if (quiz.floor) return mark_floor(draft, quiz);
  if (!quiz.buzzers_live) return draft.emit(BuzzersWentLive{});
  const std::optional<BotBuzz> bot = next_bot(draft.room(), quiz);
  if (!bot) return reveal_buzz(draft, quiz, false);
  draft.emit(Buzzed{bot->crew, {}, bot->clock, draft.now() + draft.tuning().bots.answer_ms});
}

void close_buzz(Draft& draft, const Quiz& quiz) {
  reveal_buzz(draft, quiz, pupil_was_right(draft.room(), quiz));
}

}  // namespace qi::room
