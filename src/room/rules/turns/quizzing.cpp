#include "room/rules/turns/quizzing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "quiz/marking.hpp"
#include "quiz/reading.hpp"
#include "room/rules/common/answering.hpp"
#include "room/rules/common/majority.hpp"
#include "room/rules/common/waiting.hpp"
#include "room/rules/turns/reviewing.hpp"

namespace qi::room {
namespace {

using board::PieceId;
using quiz::QuizMode;

// Some crew gets nearly every Buzz question in the end, so it stands for less than a perfect round.
constexpr int buzz_share = 75;

// Long questions stretch the time, so that an ordinary reader can reach every reward.
void set_clock(Draft& draft, QuizOpened& opened) {
  const Tuning& tuning = draft.tuning();
  const Settings& settings = draft.settings();
  opened.clock_from = draft.now();
  opened.limit = draft.allow(std::chrono::seconds{settings.time_limit});
  if (settings.time_limit == 0) opened.limit = tuning.waits.untimed_ms;
  for (const quiz::Card& card : opened.cards) {
    const quiz::Question& question = draft.room().question(card.question);
    switch (settings.quiz_mode) {
      case QuizMode::normal:
        opened.limit += quiz::extra_time(question, tuning.quiz);
        break;
      case QuizMode::buzz:
        opened.clock_from += quiz::reading_time(question, tuning.quiz);
        break;
      case QuizMode::time_rush:
        opened.limit +=
            quiz::reading_time(question, tuning.quiz) + quiz::giving_time(question, tuning.quiz);
        break;
    }
  }
}

// Whether the crew's answer to one question is right, unless it gave none. All right answers are
// one candidate in the vote, however they were spelt.
std::optional<bool> crew_is_right(Draft& draft, const Quiz& quiz, PieceId crew, int slot) {
  const Room& room = draft.room();
  if (room.crew(crew).seats.empty()) return bot_is_right(draft);
  using Candidate = std::optional<std::pair<std::vector<int>, std::string>>;
  std::map<Candidate, int> votes;
  for (const SeatId seat : room.crew(crew).seats) {
    const GivenAnswer* given = room.seat(seat).answer_to(quiz.id, slot);
    if (given == nullptr) continue;
    const quiz::Response& response = given->response;
    ++votes[given->right ? Candidate{} : std::pair{response.picked, folded(response.typed)}];
  }
  if (votes.empty()) return std::nullopt;
  return !most_voted(votes, draft.random()).has_value();
}

Outcome outcome_for(Draft& draft, const Quiz& quiz, PieceId crew) {
  int score = 0;
  for (int slot = 0; slot < std::ssize(quiz.cards); ++slot) {
    if (draft.room().voided.contains(quiz.cards[slot].question)) continue;
    if (const auto right = crew_is_right(draft, quiz, crew, slot)) score += *right ? 1 : -1;
  }
  const quiz::Tuning& tuning = draft.tuning().quiz;
  if (draft.settings().quiz_mode == QuizMode::time_rush) {
    return {quiz::reward_for_score(score, tuning), 0};
  }
  const int streak = score > 0 ? draft.room().crew(crew).streak + 1 : 0;
  return {quiz::reward_for_streak(streak, tuning), streak};
}

// No answer is a wrong one, unless the pupil is away.
int percent_right(const Room& room, const Quiz& quiz, const std::vector<SeatId>& seats) {
  Tally tally;
  for (int slot = 0; slot < std::ssize(quiz.cards); ++slot) {
    if (room.voided.contains(quiz.cards[slot].question)) continue;
    for (const SeatId id : seats) {
      const GivenAnswer* given = room.seat(id).answer_to(quiz.id, slot);
      if (given != nullptr || !room.seat(id).away_since)
        tally.add(given != nullptr && given->right);
    }
  }
  return 100 * tally.right / std::max(1, tally.answered);
}

bool is_done(const Room& room, const Quiz& quiz, SeatId seat, int slot) {
  return room.seat(seat).answer_to(quiz.id, slot) != nullptr || quiz.passes.contains({seat, slot});
}

// The card that a pupil's answer or pass is meant for.
Result<const quiz::Card*> card_open_to(const Draft& draft, SeatId seat, PromptId id, int slot) {
  const auto open = quiz_open_to(draft, seat, id);
  if (!open) return pass_on(open);
  const Quiz& quiz = **open;
  if (draft.settings().quiz_mode == QuizMode::buzz && (!quiz.floor || quiz.floor->seat != seat)) {
    return refuse(Cause::not_your_turn, "Only the pupil who buzzed first may answer.");
  }
  if (slot < 0 || slot >= std::ssize(quiz.cards)) {
    return refuse(Cause::illegal_move, "This quiz has no such question.");
  }
  if (is_done(draft.room(), quiz, seat, slot)) {
    return refuse(Cause::already_answered, "You have answered this question.");
  }
  return &quiz.cards[slot];
}

}  // namespace

void open_quiz(Draft& draft) {
  const Room& room = draft.room();
  const Tuning& tuning = draft.tuning();
  const QuizMode mode = draft.settings().quiz_mode;
  const int count = mode == QuizMode::time_rush ? tuning.quiz.rush_questions : 1;
  QuizOpened opened{.id = draft.next_prompt(), .crews = board::quiz_entrants(room.game)};
  opened.cards = draft.cards_for(deal_with_reviews(draft, opened.crews, count));
  set_clock(draft, opened);
  if (mode == QuizMode::buzz) {
    const board::Range percent = tuning.bots.buzz_percent;
    opened.bot_buzzes.resize(opened.crews.size());
    for (Millis& clock : opened.bot_buzzes) {
      clock = opened.limit * draft.random().between(percent.low, percent.high) / 100;
    }
  }
  draft.emit(std::move(opened));
}

Result<const Quiz*> quiz_open_to(const Draft& draft, SeatId seat, PromptId id) {
  const auto* quiz = std::get_if<Quiz>(&draft.room().activity);
  if (quiz == nullptr || quiz->id != id || quiz->reveal ||
      draft.now() >= last_chance(draft.room(), *quiz, seat, draft.tuning())) {
    return refuse(Cause::too_late, "That question is not open now.");
  }
  if (!std::ranges::contains(quiz->crews, draft.room().seat(seat).crew)) {
    return refuse(Cause::not_your_turn, "This question is for another crew.");
  }
  return quiz;
}

// An answer that was on its way when its question was voided is let go.
Result<> answer(Draft& draft, Author author, const Answer& move) {
  const Room& room = draft.room();
  const SeatId seat = author.seat;
  const auto card = card_open_to(draft, seat, move.quiz, move.slot);
  if (!card) return pass_on(card);
  const quiz::QuestionId question = (*card)->question;
  if (room.voided.contains(question)) return {};
  const auto response = read_response(room, **card, {move.picked, move.typed}, move.language);
  if (!response) return pass_on(response);
  author.words = response->typed;
  draft.sign(std::move(author));
  draft.emit(Answered{seat, move.slot, response->picked,
                      quiz::is_right(room.question(question), *response),
                      thousands_kept(*response)});
  return {};
}

Result<> pass(Draft& draft, Author author, Pass move) {
  const SeatId seat = author.seat;
  if (draft.settings().quiz_mode == QuizMode::buzz) {
    return refuse(Cause::illegal_move, "A crew that has buzzed must answer.");
  }
  return card_open_to(draft, seat, move.quiz, move.slot).transform([&](const quiz::Card*) {
    draft.sign(std::move(author));
    draft.emit(Passed{seat, move.slot});
  });
}

int questions_in(const Room& room, const Quiz& quiz) {
  return static_cast<int>(std::ranges::count_if(
      quiz.cards, [&](const quiz::Card& card) { return !room.voided.contains(card.question); }));
}

int questions_done(const Room& room, const Quiz& quiz, SeatId seat) {
  int done = 0;
  for (int slot = 0; slot < std::ssize(quiz.cards); ++slot) {
    if (!room.voided.contains(quiz.cards[slot].question) && is_done(room, quiz, seat, slot)) ++done;
  }
  return done;
}

Millis last_chance(const Room& room, const Quiz& quiz, SeatId seat, const Tuning& tuning) {
  const Seat& own = room.seat(seat);
  if (const auto& floor = quiz.floor) {
    return last_chance(own, floor->from, floor->deadline, tuning.waits);
  }
  if (room.setup.settings.quiz_mode == QuizMode::buzz) return quiz.deadline();
  return last_chance(own, quiz.from, own_deadline(own, quiz.clock_from, quiz.deadline(), tuning),
                     tuning.waits);
}

Millis quiz_due(const Room& room, const Quiz& quiz, const Tuning& tuning) {
  bool any_answer = false;
  Millis until{};
  for (const PieceId crew : quiz.crews) {
    for (const SeatId id : room.crew(crew).seats) {
      const int done = questions_done(room, quiz, id);
      any_answer = any_answer || done > 0;
      if (done == questions_in(room, quiz)) continue;
      until = std::max(until, last_chance(room, quiz, id, tuning));
    }
  }
  return any_answer ? until : std::max(until, quiz.from + tuning.bots.quiz_ms);
}

void close_quiz(Draft& draft, const Quiz& quiz) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(quiz.crews.size());
  for (const PieceId crew : quiz.crews) outcomes.push_back(outcome_for(draft, quiz, crew));
  reveal(draft, quiz, std::move(outcomes));
}

int percents_right(const Room& room, const Quiz& quiz) {
  const std::vector<Outcome>& outcomes = quiz.reveal.value().outcomes;
  const bool buzz = room.setup.settings.quiz_mode == QuizMode::buzz;
  int percents = 0;
  for (const auto [crew, outcome] : std::views::zip(quiz.crews, outcomes)) {
    const std::vector<SeatId>& seats = room.crew(crew).seats;
    if (buzz || seats.empty()) {
      if (outcome.reward) percents += buzz ? buzz_share * static_cast<int>(outcomes.size()) : 100;
      continue;
    }
    percents += percent_right(room, quiz, seats);
  }
  return percents;
}

// The keys stay up for long enough to read their explanations.
void reveal(Draft& draft, const Quiz& quiz, std::vector<Outcome> outcomes) {
  const Waits& waits = draft.tuning().waits;
  Millis wait{};
  for (const quiz::Card& card : quiz.cards) {
    if (draft.room().voided.contains(card.question)) continue;
    const std::string& explanation = draft.room().question(card.question).explanation;
    wait += waits.reveal_ms + waits.reveal_word_ms * std::ssize(words(explanation));
  }
  draft.emit(
      QuizRevealed{std::move(outcomes), draft.now() + std::min(wait, waits.longest_reveal_ms)});
}

}  // namespace qi::room
