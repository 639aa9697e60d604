#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/game.hpp"
#include "quiz/deck.hpp"
#include "room/event.hpp"
#include "room/settings.hpp"

namespace qi::room {

// What a room was opened with. It is a copy, so a later change to the lesson alters no game.
struct Setup {
  std::string title;
  Settings settings;
  board::Board board;
  std::vector<quiz::Question> questions;
  std::uint64_t seed = 0;
};

struct Seat {
  std::string key;
  std::string name;
  Look look;
  board::PieceId crew{};
  std::optional<Millis> away_since;
  std::vector<AttemptId> attempts;  // Those already carried out.
  // Positions in the room's answers of those given to the latest quiz.
  std::vector<std::size_t> latest;
  // These two count only answers whose key has been revealed.
  int answered = 0;
  int right = 0;

  bool operator==(const Seat&) const = default;
};

struct Crew {
  std::vector<SeatId> seats;  // A bot plays a crew that has none.
  int streak = 0;

  bool operator==(const Crew&) const = default;
};

struct GivenAnswer {
  SeatId seat{};
  int round = 0;
  int slot = 0;
  quiz::QuestionId question{};
  quiz::Response response;
  bool right = false;
  Millis took{};

  bool operator==(const GivenAnswer&) const = default;
};

// The stage is showing what has just happened.
struct Beat {
  Millis from{};
  Millis until{};

  bool operator==(const Beat&) const = default;
};

// A crew is voting on the game's decision.
struct Ballot {
  PromptId id{};
  Millis from{};
  Millis deadline{};
  std::map<SeatId, int> votes;

  bool operator==(const Ballot&) const = default;
};

// A crew has buzzed, and the quiz's clock stands still while it answers.
struct Floor {
  board::PieceId crew{};
  std::optional<SeatId> seat;
  Millis clock{};
  Millis from{};
  Millis deadline{};

  bool operator==(const Floor&) const = default;
};

struct Reveal {
  std::vector<Outcome> outcomes;
  Millis from{};
  Millis until{};

  bool operator==(const Reveal&) const = default;
};

struct Quiz {
  PromptId id{};
  std::vector<board::PieceId> crews;
  std::vector<quiz::Card> cards;
  Millis from{};
  Millis clock_from{};  // Moves on by the time that a missed buzz took.
  Millis limit{};
  std::vector<Millis> bot_buzzes;
  bool buzzers_live = false;
  std::optional<Floor> floor;
  std::vector<board::PieceId> locked_out;
  std::optional<Reveal> reveal;

  [[nodiscard]] Millis deadline() const { return clock_from + limit; }
  bool operator==(const Quiz&) const = default;
};

// The whole state of a room, apart from its setup. Only `apply` changes it.
struct State {
  int entries = 0;
  Millis now{};  // When the latest entry was made. The clock stands still while paused.
  bool started = false;
  std::optional<PauseCause> paused;
  std::optional<Millis> bell;
  board::Game game;
  std::vector<Seat> seats;
  std::vector<Crew> crews;
  quiz::Deck deck;
  std::vector<GivenAnswer> answers;
  std::size_t revealed_answers = 0;
  int prompts = 0;
  std::variant<Beat, Ballot, Quiz> activity;

  bool operator==(const State&) const = default;
};

// One game, with its seats and deadlines. A new room is an empty one with its entries applied.
struct Room : State {
  explicit Room(Setup opened_with);

  Setup setup;

  [[nodiscard]] Status status() const;
  [[nodiscard]] const Seat& seat(SeatId id) const { return seats[index(id)]; }
  [[nodiscard]] const Crew& crew(board::PieceId id) const { return crews[index(id)]; }
  [[nodiscard]] const quiz::Question& question(quiz::QuestionId id) const {
    return setup.questions[index(id)];
  }
  [[nodiscard]] std::optional<SeatId> seat_held_by(std::string_view key) const;
  // A seat's answer to one of the latest quiz's questions, or null.
  [[nodiscard]] const GivenAnswer* answer_of(SeatId id, int slot) const;
};

}  // namespace qi::room
