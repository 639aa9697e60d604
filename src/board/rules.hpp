#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "board/event.hpp"
#include "board/tuning.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"

// The board game moves in small steps. At any moment it waits for one of four things: a crew's
// choice, every crew's route, the result of a quiz, or leave to take its next step.
namespace qi::board {

// What stays the same for a whole game. The board has one home for each crew.
struct Rules {
  const Board& board;
  const Tuning& tuning;
};

struct Advance {};
struct Choose {
  PieceId crew{};
  Option option;
};
// One reward, or none, for each of `quiz_entrants`.
struct SettleQuiz {
  std::vector<std::optional<quiz::Reward>> rewards;
  int percents = 0;  // The sum of their shares right, which strikes the boss.
};
// Given before the first round. The boss's health suits the rounds expected or, at the led
// pace, the questions.
struct SetPace {
  Pace pace = Pace::turns;
  double rounds = 0;
};

struct Share {
  int percent = 0;  // Of the crew's scored questions, answered right.
  int buzzes = 0;   // Questions that it was the first to get right.
};
// Settles a quiz at the together pace, with a share for each crew.
struct SettleShares {
  std::vector<Share> shares;
};

// Pays for one question that the teacher has led, with each crew's percentage right.
struct PayQuestion {
  std::vector<int> percents;
};

// Whatever is left out is chosen sensibly.
struct RouteChoice {
  std::optional<int> route;
  std::optional<Stance> stance;
};
// One choice for each of the game's offers.
struct TakeRoutes {
  std::vector<RouteChoice> choices;
};

// Pays for a break, with each crew's result from 0 to 100.
struct RewardBreak {
  std::vector<int> results;
};

struct End {
  EndCause cause = EndCause::bell;
};

using Command = std::variant<Advance, Choose, SettleQuiz, SetPace, SettleShares, PayQuestion,
                             TakeRoutes, RewardBreak, End>;

// The first event of a game. `teams` is read in Team mode only.
GameBegan set_up(Rules rules, GameMode mode, std::span<const int> teams);

// What a command makes happen. The game itself changes only when the events are applied.
Result<Events> decide(const Game& game, Rules rules, const Command& command, Random& random);

// All that the crew being asked may choose. It is empty if nobody is being asked.
std::vector<Option> options(const Game& game, const Board& board);

// The crews that play the quiz that the game is waiting for.
std::vector<PieceId> quiz_entrants(const Game& game);

}  // namespace qi::board
