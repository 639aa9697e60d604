#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/event.hpp"
#include "core/time.hpp"
#include "quiz/deck.hpp"
#include "room/move.hpp"
#include "room/view.hpp"

// Like the board's, these events hold final values and are stored under the names written here.
// They know a pupil only as a seat.
namespace qi::room {

// `key` is the hash of the token that holds the seat.
struct SeatTaken {
  SeatId seat{};
  std::string key;
  board::PieceId crew{};
  Look look;
};
struct Reseated {
  SeatId seat{};
  board::PieceId crew{};
};
struct Dressed {
  SeatId seat{};
  Look look;
};
struct PresenceChanged {
  SeatId seat{};
  bool present = false;
};
struct Started {
  std::optional<Millis> bell;
};
struct Paused {
  PauseCause cause = PauseCause::teacher;
};
struct Resumed {};
struct Played {
  board::Event event;
};
struct BeatBegan {
  Millis until{};
};
struct BallotOpened {
  PromptId id{};
  Millis deadline{};
};
struct Voted {
  SeatId seat{};
  int option = 0;
};
// The limit counts from `clock_from`. In Buzz, `bot_buzzes` has the time on that clock at which
// each crew buzzes if a bot is playing it.
struct QuizOpened {
  PromptId id{};
  std::vector<board::PieceId> crews;
  std::vector<quiz::Card> cards;
  Millis clock_from{};
  Millis limit{};
  std::vector<Millis> bot_buzzes;
};
// The time for reading is over.
struct BuzzersWentLive {};
// A bot has no seat. `clock` is how much of the limit had gone.
struct Buzzed {
  board::PieceId crew{};
  std::optional<SeatId> seat;
  Millis clock{};
  Millis deadline{};
};
struct BuzzMissed {};
// `picked` holds positions in the question's own choices, whatever order they were shown in.
struct Answered {
  SeatId seat{};
  int slot = 0;
  std::vector<int> picked;
  bool right = false;
};

struct Outcome {
  std::optional<quiz::Reward> reward;
  int streak = 0;

  bool operator==(const Outcome&) const = default;
};
// One outcome for each crew in the quiz.
struct QuizRevealed {
  std::vector<Outcome> outcomes;
  Millis until{};
};

using Event = std::variant<SeatTaken, Reseated, Dressed, PresenceChanged, Started, Paused, Resumed,
                           Played, BeatBegan, BallotOpened, Voted, QuizOpened, BuzzersWentLive,
                           Buzzed, BuzzMissed, Answered, QuizRevealed>;

// The pupil's move that an entry came from. `words` is their name or typed answer: it is kept out
// of the events, and stored apart, so that it can be erased.
struct Author {
  SeatId seat{};
  AttemptId attempt{};
  std::string words;
};

// All that one command made happen. A room is its setup and its list of entries.
struct Entry {
  Millis at{};
  std::optional<Author> author;
  std::vector<Event> events;
};

}  // namespace qi::room
