#pragma once

#include <map>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "core/time.hpp"
#include "isles/isle.hpp"
#include "quiz/card.hpp"
#include "quiz/reward.hpp"
#include "room/state/feat.hpp"
#include "room/state/move.hpp"

// What a room can be busy with. It does one thing at a time.
namespace qi::room {

// How a crew did in a quiz.
struct Outcome {
  std::optional<quiz::Reward> reward;
  int streak = 0;

  bool operator==(const Outcome&) const = default;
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
  std::set<std::pair<SeatId, int>> passes;  // With their slots.

  [[nodiscard]] Millis deadline() const { return clock_from + limit; }
  bool operator==(const Quiz&) const = default;
};

// At the together pace, everyone answers the scored questions and then practises.
struct Sprint {
  PromptId id{};
  std::vector<quiz::QuestionId> scored;
  Millis from{};
  Millis deadline{};
  Millis last_scored_at{};

  bool operator==(const Sprint&) const = default;
};

// At the together pace, every crew is voting on its route.
struct Poll {
  PromptId id{};
  Millis from{};
  Millis deadline{};
  std::map<SeatId, Steer> votes;

  bool operator==(const Poll&) const = default;
};

// The class is playing an isle. Right answers from `since` to `opened` buy its advantage, and
// `from` and `deadline` are those of the present step.
struct Break {
  PromptId id{};
  isles::Isle isle = isles::Isle::duel;
  int seed = 0;
  BreakStep step = BreakStep::briefing;
  Millis since{};
  Millis opened{};
  Millis from{};
  Millis deadline{};
  std::map<SeatId, Feat> feats;
  std::vector<int> results;  // By crew.

  bool operator==(const Break&) const = default;
};

// The teacher is leading the class. `showing` is a position in the room's led questions, and is
// empty while the last stand is announced.
struct Leading {
  std::optional<int> showing;

  bool operator==(const Leading&) const = default;
};

using Activity = std::variant<Beat, Ballot, Quiz, Sprint, Poll, Break, Leading>;

}  // namespace qi::room
