#include "simulation/simulation.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

#include "board/bot.hpp"
#include "core/random.hpp"
#include "quiz/marking.hpp"

namespace qi::room {
namespace {

constexpr int words_to_read = 25;
constexpr double thinking_share = 1.0 / 6;
constexpr double learning = 0.7;
constexpr Millis vote_time{2000};
constexpr Millis tap_time{300};

// What a pupil could be doing. It is new when any of its fields is.
struct Task {
  enum class Kind : std::uint8_t { vote, steer, buzz, answer, card };
  Kind kind = Kind::vote;
  PromptId prompt{};
  int slot = 0;

  [[nodiscard]] bool is_vote() const { return kind == Kind::vote || kind == Kind::steer; }
  bool operator==(const Task&) const = default;
};

struct Pupil {
  SeatId seat{};
  CrewModel model;
  std::optional<Task> task;
  std::optional<Millis> acts_at;
  std::set<quiz::QuestionId> shown;
  int last_round_answered = 0;
  Millis answerable{};
  Millis waiting{};
  Millis longest_wait{};
};

class Simulation {
 public:
  Simulation(Setup setup, const Tuning& tuning, const Witness& witness)
      : random_(~setup.seed), room_(std::move(setup)), tuning_(tuning), witness_(witness) {}

  void seat(std::span<const CrewModel> models) {
    perform_now(Open{});
    for (const board::PieceId crew : ids<board::PieceId>(models.size())) {
      for (int member = 0; member < models[index(crew)].size; ++member) {
        const auto seat = static_cast<SeatId>(pupils_.size());
        pupils_.push_back({.seat = seat, .model = models[index(crew)]});
        move(seat, Join{std::format("Pupil {}", pupils_.size()), {}});
        perform_now(Order{Reseat{seat, crew}});
      }
    }
  }

  void play() {
    perform_now(Control::start);
    while (!room_.game.ending && room_.game.round <= most_simulated_rounds) {
      Millis next = due(room_, tuning_).value();
      Pupil* actor = nullptr;
      for (Pupil& pupil : pupils_) {
        notice(pupil);
        if (!pupil.acts_at || *pupil.acts_at >= next) continue;
        next = *pupil.acts_at;
        actor = &pupil;
      }
      pass_time_until(next);
      actor != nullptr ? act(*actor) : perform_now(Tick{});
    }
  }

  SimulatedGame finish() && {
    std::vector<Experience> crews(room_.crews.size());
    for (const Pupil& pupil : pupils_) {
      const Seat& seat = room_.seat(pupil.seat);
      Experience& crew = crews[index(seat.crew)];
      const double size = pupil.model.size;
      crew.answers += static_cast<double>(seat.answers.size()) / size;
      crew.answerable_share += pupil.answerable / (now_ * size);
      crew.longest_wait = std::max(crew.longest_wait, pupil.longest_wait);
    }
    return {std::move(room_), std::move(crews)};
  }

 private:
  void perform_now(const Command& command) {
    const Entry entry = perform(room_, tuning_, now_, command).value();
    if (witness_ && !entry.events.empty()) witness_(room_, entry);
  }

  void move(SeatId seat, Move move) {
    const auto attempt = static_cast<AttemptId>(room_.entries);
    perform_now(PupilMove{std::to_string(index(seat)), attempt, std::move(move)});
  }

  [[nodiscard]] const board::Offer* offer_for(const Seat& seat) const {
    const auto offer = std::ranges::find(room_.game.offers, seat.crew, &board::Offer::crew);
    return offer == room_.game.offers.end() ? nullptr : &*offer;
  }

  [[nodiscard]] std::optional<Task> task_for(SeatId id) const {
    const Seat& seat = room_.seat(id);
    if (const auto* ballot = std::get_if<Ballot>(&room_.activity)) {
      const bool ours = room_.game.decision.value().crew == seat.crew;
      if (!ours || ballot->votes.contains(id)) return std::nullopt;
      return Task{Task::Kind::vote, ballot->id};
    }
    if (const auto* poll = std::get_if<Poll>(&room_.activity)) {
      const board::Offer* offer = offer_for(seat);
      if (offer == nullptr || !offer->needs_vote() || poll->votes.contains(id)) return std::nullopt;
      return Task{Task::Kind::steer, poll->id};
    }
    if (const auto* sprint = std::get_if<Sprint>(&room_.activity)) {
      if (seat.hand.empty()) return std::nullopt;
      return Task{Task::Kind::card, sprint->id, seat.hand.front()};
    }
    const auto* quiz = std::get_if<Quiz>(&room_.activity);
    if (quiz == nullptr || quiz->reveal || !std::ranges::contains(quiz->crews, seat.crew) ||
        std::ranges::contains(quiz->locked_out, seat.crew) ||
        seat.answers_to(quiz->id) == std::ssize(quiz->cards)) {
      return std::nullopt;
    }
    if (room_.setup.settings.quiz_mode == quiz::QuizMode::buzz) {
      if (!quiz->floor) return Task{Task::Kind::buzz, quiz->id, quiz->buzzers_live ? 1 : 0};
      if (quiz->floor->seat != id) return std::nullopt;
    }
    return Task{Task::Kind::answer, quiz->id, seat.answers_to(quiz->id)};
  }

  // When the pupil will do its new task, if it means to.
  std::optional<Millis> plan(const Pupil& pupil, Task task) {
    if (task.is_vote()) return now_ + vote_time;
    const CrewModel& model = pupil.model;
    if (model.habit == Habit::quit && pupil.last_round_answered == room_.game.round) return {};
    const double minutes = words_to_read / model.words_per_minute * (1 + thinking_share);
    const Millis reading{model.habit == Habit::tap ? 0 : std::llround(minutes * 60'000)};
    // Reactions vary a little, or the first of several equal readers would win every buzz.
    const Millis reaction{random_.between(1, tap_time.count())};
    if (task.kind == Task::Kind::card) {
      const bool racing = room_.setup.settings.quiz_mode == quiz::QuizMode::buzz;
      return std::max(now_, room_.seat(pupil.seat).asked_at) + std::max(reading, tap_time) +
             (racing ? reaction : Millis{0});
    }
    const Quiz& quiz = std::get<Quiz>(room_.activity);
    if (quiz.floor) return now_ + tap_time;
    if (task.kind == Task::Kind::answer) return now_ + std::max(reading, tap_time);
    if (!quiz.buzzers_live) return {};
    return std::max(now_, quiz.from + reading) + reaction;
  }

  void notice(Pupil& pupil) {
    const auto* quiz = std::get_if<Quiz>(&room_.activity);
    if (quiz != nullptr && quiz->reveal) {
      for (const quiz::Card& card : quiz->cards) pupil.shown.insert(card.question);
    }
    const std::optional<Task> task = task_for(pupil.seat);
    if (task == pupil.task) return;
    pupil.task = task;
    pupil.acts_at = task ? plan(pupil, *task) : std::nullopt;
  }

  void pass_time_until(Millis next) {
    const Millis start = std::exchange(now_, next);
    for (Pupil& pupil : pupils_) {
      // A pupil who is being slowed down has a card, but cannot answer it yet.
      const bool has_card = pupil.task && pupil.task->kind == Task::Kind::card;
      Millis free_from = pupil.task ? start : next;
      if (has_card) free_from = std::clamp(room_.seat(pupil.seat).asked_at, start, next);
      pupil.waiting += free_from - start;
      pupil.longest_wait = std::max(pupil.longest_wait, pupil.waiting);
      if (free_from < next) pupil.waiting = {};
      if (pupil.task && !pupil.task->is_vote()) pupil.answerable += next - free_from;
    }
  }

  int pick(const Pupil& pupil, const quiz::Card& card) {
    const double accuracy = pupil.model.accuracy;
    const double learnt = pupil.shown.contains(card.question) ? learning * (1 - accuracy) : 0;
    const bool right = random_.chance(accuracy + learnt);
    std::vector<int> picks;
    for (int shown = 0; shown < std::ssize(card.order); ++shown) {
      const bool is_key = quiz::is_key(room_.question(card.question), card.order[shown]);
      if (pupil.model.habit == Habit::tap || is_key == right) picks.push_back(shown);
    }
    return random_.pick(picks);
  }

  void act(Pupil& pupil) {
    const Task task = pupil.task.value();
    if (task.kind == Task::Kind::buzz) return move(pupil.seat, Buzz{task.prompt});
    if (task.kind == Task::Kind::vote) {
      const std::size_t option =
          board::sensible_choice(room_.game, {room_.setup.board, tuning_.board}, random_);
      return move(pupil.seat, Vote{task.prompt, static_cast<int>(option)});
    }
    const Seat& seat = room_.seat(pupil.seat);
    if (task.kind == Task::Kind::steer) {
      const board::Rules rules{room_.setup.board, tuning_.board};
      const int route = board::sensible_route(*offer_for(seat), room_.game, rules);
      return move(pupil.seat, Steer{task.prompt, route, board::Stance::defend});
    }
    pupil.last_round_answered = room_.game.round;
    if (task.kind == Task::Kind::card) {
      const quiz::Card& card = seat.cards[task.slot].card;
      const int picked = pick(pupil, card);
      pupil.shown.insert(card.question);
      return move(pupil.seat, AnswerCard{task.slot, {picked}, {}});
    }
    const quiz::Card& card = std::get<Quiz>(room_.activity).cards[task.slot];
    move(pupil.seat, Answer{task.prompt, task.slot, {pick(pupil, card)}, {}});
  }

  Random random_;
  Room room_;
  const Tuning& tuning_;
  const Witness& witness_;
  std::vector<Pupil> pupils_;
  Millis now_{};
};

std::string filler(int word_count) {
  std::string text;
  for (int word = 0; word < word_count; ++word) text += " word";
  return text;
}

}  // namespace

std::vector<quiz::Question> model_questions(int count) {
  std::vector<quiz::Question> questions;
  for (int number = 1; number <= count; ++number) {
    questions.push_back({.text = std::format("Question {}:{}?", number, filler(words_to_read - 6)),
                         .choices = {"right", "near", "far", "wild"},
                         .correct = {"right"},
                         .explanation = "Because" + filler(14)});
  }
  return questions;
}

SimulatedGame simulate(Setup setup, const Tuning& tuning, std::span<const CrewModel> models,
                       const Witness& witness) {
  setup.settings.explain = false;
  Simulation simulation(std::move(setup), tuning, witness);
  simulation.seat(models);
  simulation.play();
  return std::move(simulation).finish();
}

}  // namespace qi::room
