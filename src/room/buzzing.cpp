#include "room/buzzing.hpp"

#include <algorithm>

#include "room/quizzing.hpp"
#include "room/seating.hpp"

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

bool pupil_was_right(const Room& room, const Floor& floor) {
  const GivenAnswer* given = floor.seat ? room.answer_of(*floor.seat, 0) : nullptr;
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

void mark_floor(Draft& draft, const Quiz& quiz, const Floor& floor) {
  if (floor.seat ? pupil_was_right(draft.room(), floor) : bot_is_right(draft)) {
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

  const Waits& waits = draft.tuning().waits;
  const bool typed = quiz::is_typed(draft.room().question(quiz.cards.front().question).kind);
  draft.sign(std::move(author));
  draft.emit(Buzzed{crew, seat, draft.now() - quiz.clock_from,
                    draft.now() + (typed ? waits.buzz_typed_ms : waits.buzz_answer_ms)});
  return {};
}

Millis buzz_due(const Room& room, const Quiz& quiz, const Tuning& tuning) {
  if (const auto& floor = quiz.floor) {
    const bool answered = floor->seat && room.answer_of(*floor->seat, 0) != nullptr;
    return answered ? room.now : floor->deadline;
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
  if (quiz.floor) return mark_floor(draft, quiz, Floor(*quiz.floor));
  if (!quiz.buzzers_live) return draft.emit(BuzzersWentLive{});
  const std::optional<BotBuzz> bot = next_bot(draft.room(), quiz);
  if (!bot) return reveal_buzz(draft, quiz, false);
  draft.emit(Buzzed{bot->crew, {}, bot->clock, draft.now() + draft.tuning().bots.answer_ms});
}

void close_buzz(Draft& draft, const Quiz& quiz) {
  reveal_buzz(draft, quiz, quiz.floor && pupil_was_right(draft.room(), *quiz.floor));
}

}  // namespace qi::room
