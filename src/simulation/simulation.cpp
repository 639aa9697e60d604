#include "simulation/simulation.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "board/bot.hpp"
#include "core/numbered.hpp"
#include "core/random.hpp"
#include "room/rules/together/chests.hpp"

namespace qi::room {
namespace {

constexpr int words_in_vote = 12;
constexpr int words_in_chest = 9;
constexpr int words_in_miss = 5;
constexpr Millis cheer_time{1000};
// A teacher who does not stop to talk takes this long over a full count, a chart and a key.
constexpr Millis teacher_notices{1000};
constexpr Millis teacher_reads_chart{2000};
constexpr Millis teacher_reads_key{4000};

// What a pupil could be doing. It is new when any of its fields is.
struct Task {
  enum class Kind : std::uint8_t { vote, steer, buzz, answer, card, chest };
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
  quiz::Response response;
  std::set<quiz::QuestionId> shown;
  int last_round_answered = 0;
  Millis answerable{};
  Millis waiting{};
  Millis longest_wait{};
};

void count_showings(const Seat& seat, double crew_size, Experience& crew) {
  std::map<std::pair<quiz::QuestionId, quiz::Form>, int> met;
  for (const GivenAnswer& answer : seat.answers) {
    const quiz::Card* card = seat.climbed_card(answer);
    const quiz::Form form = card != nullptr ? card->form() : quiz::Form::own;
    for (const quiz::QuestionId id :
         form == quiz::Form::pair ? card->climb.value().rows : std::vector{answer.question}) {
      crew.most_showings = std::max(crew.most_showings, ++met[{id, form}]);
    }
  }
  for (const int times : met | std::views::values)
    crew.showings += times / (crew_size * static_cast<double>(met.size()));
}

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
      for (Pupil& pupil : pupils_) notice(pupil);
      const std::optional<Millis> by_clock = due(room_, tuning_);
      Millis next = by_clock ? *by_clock : teacher_presses_at();
      Pupil* actor = nullptr;
      for (Pupil& pupil : pupils_) {
        if (!pupil.acts_at || *pupil.acts_at >= next) continue;
        next = *pupil.acts_at;
        actor = &pupil;
      }
      pass_time_until(next);
      actor != nullptr ? act(*actor) : perform_now(by_clock ? Command{Tick{}} : Control::next);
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
      crew.chests += seat.chest.filled / (full_chest * size);
      count_showings(seat, size, crew);
    }
    for (const board::PieceId crew : room_.game.crews())
      crews[index(crew)].board = watch_.use(crew);
    return {std::move(room_), std::move(crews)};
  }

 private:
  void perform_now(const Command& command) {
    const Entry entry = perform(room_, tuning_, now_, command).value();
    for (const Event& event : entry.events) {
      if (const auto* played = std::get_if<Played>(&event)) watch_.see(played->event);
    }
    if (witness_ && !entry.events.empty()) witness_(room_, entry);
  }

  void move(SeatId seat, Move move) {
    const auto attempt = static_cast<AttemptId>(room_.entries);
    perform_now(PupilMove{std::to_string(index(seat)), attempt, std::move(move)});
  }

  [[nodiscard]] Millis teacher_presses_at() const {
    if (room_.led.empty() || room_.led.back().revealed) return now_ + teacher_reads_key;
    if (room_.led.back().asking().closed) return now_ + teacher_reads_chart;
    const auto is_busy = [](const Pupil& pupil) { return pupil.acts_at.has_value(); };
    return std::ranges::any_of(pupils_, is_busy) ? Millis::max() : now_ + teacher_notices;
  }

  [[nodiscard]] const board::Offer* offer_for(const Seat& seat) const {
    const auto offer = std::ranges::find(room_.game.offers, seat.crew, &board::Offer::crew);
    return offer == room_.game.offers.end() ? nullptr : &*offer;
  }

  [[nodiscard]] bool has_chest(const Seat& seat) const {
    return seat.chest.left() >= full_chest && !seat.has_scored_card() &&
           room_.game.offers.empty() && !room_.board_over;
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
      if (has_chest(seat)) return Task{Task::Kind::chest, {}, seat.chest.opened};
      if (seat.hand.empty()) return std::nullopt;
      return Task{Task::Kind::card, sprint->id, seat.hand.front()};
    }
    if (has_chest(seat)) return Task{Task::Kind::chest, {}, seat.chest.opened};
    return room_.led.empty() ? quiz_task_for(id) : led_task_for(seat);
  }

  [[nodiscard]] std::optional<Task> led_task_for(const Seat& seat) const {
    const Asking& asking = room_.led.back().asking();
    if (asking.closed || seat.answer_in(asking.id) != nullptr) return std::nullopt;
    return Task{Task::Kind::answer, asking.id};
  }

  [[nodiscard]] std::optional<Task> quiz_task_for(SeatId id) const {
    const Seat& seat = room_.seat(id);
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

  // The mark of the last answer is still on the screen, unless a new round has cleared it.
  [[nodiscard]] Millis looking_back(const Seat& seat, const CrewModel& model) const {
    if (seat.answers.empty() || seat.answers.back().at != now_) return {};
    return seat.answers.back().right || model.habit == Habit::tap ? cheer_time
                                                                  : time_over(words_in_miss, model);
  }

  // When the pupil will do its new task, if it means to.
  std::optional<Millis> plan(Pupil& pupil, Task task) {
    const CrewModel& model = pupil.model;
    const Seat& seat = room_.seat(pupil.seat);
    if (task.is_vote())
      return now_ + std::min(time_over(words_in_vote, model), tuning_.together.poll_ms - tap_time);
    if (task.kind == Task::Kind::chest) return now_ + time_over(words_in_chest, model);
    if (model.habit == Habit::quit && pupil.last_round_answered == room_.game.round) return {};
    const bool dealt = task.kind == Task::Kind::card;
    const int slot = task.kind == Task::Kind::buzz ? 0 : task.slot;
    const auto* quiz = std::get_if<Quiz>(&room_.activity);
    const quiz::Card& card = dealt             ? seat.cards[slot].card
                             : quiz != nullptr ? quiz->cards[slot]
                                               : room_.led.back().card;
    auto [response, reading] =
        attempt(room_, card, !dealt || seat.cards[slot].scored, model, pupil.shown, random_);
    pupil.response = std::move(response);
    // Reactions vary a little, or the first of several equal readers would win every buzz.
    const Millis reaction{random_.between(1, tap_time.count())};
    if (dealt) {
      const bool racing = room_.setup.settings.quiz_mode == quiz::QuizMode::buzz;
      return std::max(now_, seat.asked_at) + looking_back(seat, model) + reading +
             (racing ? reaction : Millis{0});
    }
    if (quiz != nullptr && quiz->floor) return now_ + tap_time;
    if (task.kind == Task::Kind::answer) return now_ + reading;
    if (quiz == nullptr || !quiz->buzzers_live) return {};
    return std::max(now_, quiz->from + reading) + reaction;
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
      // A chest is no question, though one may be waiting behind it.
      const bool only_chest =
          pupil.task && pupil.task->kind == Task::Kind::chest &&
          (room_.seat(pupil.seat).hand.empty() || !std::holds_alternative<Sprint>(room_.activity));
      if (pupil.task && !pupil.task->is_vote() && !only_chest) pupil.answerable += next - free_from;
    }
  }

  // Half of the time the card with the most stars, and otherwise any.
  void open_chest(SeatId seat, int number) {
    const std::vector<board::PowerCard> cards = cards_in_chest(room_, tuning_, seat);
    const board::PowerCard card = random_.chance(0.5)
                                      ? std::ranges::max(cards, {}, &board::PowerCard::stars)
                                      : random_.pick(cards);
    const auto tile = card.spots.empty() ? std::nullopt : std::optional{random_.pick(card.spots)};
    move(seat, PlayCard{number, card.power, tile});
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
    if (task.kind == Task::Kind::chest) return open_chest(pupil.seat, task.slot);
    pupil.last_round_answered = room_.game.round;
    const auto& [picked, typed, thousands] = pupil.response;
    if (task.kind == Task::Kind::card) {
      pupil.shown.insert(seat.cards[task.slot].card.question);
      return move(pupil.seat, AnswerCard{task.slot, picked, typed});
    }
    move(pupil.seat, Answer{task.prompt, task.slot, picked, typed});
  }

  Random random_;
  Room room_;
  const Tuning& tuning_;
  const Witness& witness_;
  std::vector<Pupil> pupils_;
  BoardWatch watch_;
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

std::vector<quiz::Question> lesson_questions(int count) {
  std::vector<quiz::Question> questions = model_questions(count);
  for (auto [number, question] : numbered(questions)) {
    question.choices.front() = question.correct.front() = std::format("right{}", number);
    if (number % 2 == 1)
      question.text = std::format("Which of these {}:{}?", number, filler(words_to_read - 8));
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
