#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "board/game.hpp"
#include "quiz/deck.hpp"
#include "quiz/form.hpp"
#include "room/state/activity.hpp"
#include "room/state/event.hpp"
#include "room/state/led.hpp"
#include "room/state/seat.hpp"
#include "room/state/settings.hpp"

namespace qi::room {

// The set that a pupil is practising alone, and the link that they came by.
struct Solo {
  std::string set;
  std::string key;
};

// What a room was opened with. It is a copy, so no later change alters a game that has begun.
struct Setup {
  std::string title;
  Settings settings;
  board::Board board;
  std::vector<quiz::Question> questions;
  std::uint64_t seed = 0;
  std::optional<ClassId> class_id;
  std::optional<Solo> solo;
  std::optional<std::string> drill;  // The set's id, if code wrote the questions.
};

struct Crew {
  std::vector<SeatId> seats;  // Those that are seated. A bot plays a crew that has none.
  int streak = 0;
  std::optional<int> result;  // Its percentage in the last sprint.

  bool operator==(const Crew&) const = default;
};

struct Landing {
  board::PowerPlayed card;
  Millis at{};

  bool operator==(const Landing&) const = default;
};

// The whole state of a room, apart from its setup. Only `apply` changes it.
struct State {
  int entries = 0;
  Millis now{};  // When the latest entry was made. The clock stands still while paused.
  std::optional<Beat> introduction;  // It is shown in the lobby, so the bell does not count it.
  std::optional<Millis> started;
  std::optional<Millis> ended;
  std::optional<PauseCause> paused;
  std::optional<Millis> bell;
  bool locked = false;

  board::Game game;
  int board_events = 0;
  std::optional<Millis> moves_until;  // When a together round's moves must be over.
  Millis sprinted{};                  // The length of the sprints that are over.
  std::vector<Landing> landings;
  int prompts = 0;
  Activity activity;

  std::optional<isles::Isle> called_break;  // By the teacher, for the end of this round.
  std::vector<isles::Isle> breaks_taken;
  int break_round = 0;  // When the latest opened.
  Millis break_opened{-1};

  std::vector<Seat> seats;
  std::map<std::string, SeatId, std::less<>> holders;  // By key.
  std::vector<Crew> crews;
  int answer_count = 0;

  // The set with the teacher's corrections, and then pupils' questions from earlier lessons.
  std::vector<quiz::Question> questions;
  quiz::Deck deck;
  int quizzed = 0;                      // Questions asked at the turns pace.
  std::set<quiz::QuestionId> reviewed;  // Those among them that are not in the set.
  std::set<quiz::QuestionId> voided;
  std::set<quiz::QuestionId> reserved;    // For scoring, at the together pace.
  std::vector<quiz::QuestionId> current;  // Those of the latest quiz or sprint.

  std::vector<LedQuestion> led;
  int led_steps = 0;
  std::optional<board::EndCause> board_over;
  std::vector<quiz::QuestionId> stand;  // The questions of the last stand, once it has begun.
  std::optional<bool> stand_won;        // Once it is over.

  bool operator==(const State&) const = default;
};

// What is worked out once for each question. Its spare choices are the same on every device, or
// two neighbours could find the key as the one choice that both were left with.
struct Layout {
  quiz::Pins pins;
  std::vector<int> spare;
  std::optional<quiz::Forms> forms;
};

// One game, with its seats and deadlines. A new room is an empty one with its entries applied.
struct Room : State {
  explicit Room(Setup opened_with);

  Setup setup;
  std::map<quiz::QuestionId, Layout> layouts;

  [[nodiscard]] Status status() const;
  // When its questions have all been asked, they come round again.
  [[nodiscard]] bool is_endless() const { return setup.drill.has_value(); }
  [[nodiscard]] const Seat& seat(SeatId id) const { return seats[index(id)]; }
  [[nodiscard]] const Crew& crew(board::PieceId id) const { return crews[index(id)]; }
  [[nodiscard]] const quiz::Question& question(quiz::QuestionId id) const {
    return questions[index(id)];
  }
  // The seats that are in play, crew by crew.
  [[nodiscard]] auto seated() const {
    return crews | std::views::transform(&Crew::seats) | std::views::join;
  }
  [[nodiscard]] int seated_count() const;
  [[nodiscard]] std::optional<SeatId> seat_held_by(std::string_view key) const;
  [[nodiscard]] std::optional<SeatId> seat_of(PupilId pupil) const;
  [[nodiscard]] bool is_review(quiz::QuestionId id) const { return index(id) >= deck.size(); }
  [[nodiscard]] bool is_first_try(const GivenAnswer& answer) const {
    return answer.first && !is_review(answer.question);
  }
  // Whether nothing will happen until the teacher goes on.
  [[nodiscard]] bool waits_for_teacher() const;
  // A clock that runs only during sprints.
  [[nodiscard]] Millis question_clock(Millis time) const;
  // The set's questions that are not void.
  [[nodiscard]] std::vector<quiz::QuestionId> playable() const;
  // Whether another seat on its device has still to answer this round's scored questions. Until
  // then it is shown no mark, so that one tab cannot find out the keys for another.
  [[nodiscard]] bool is_held_back(const Seat& seat) const;
  // A seat's answers, less any whose key it has yet to be shown.
  [[nodiscard]] std::span<const GivenAnswer> revealed_answers(const Seat& seat) const;
};

}  // namespace qi::room
