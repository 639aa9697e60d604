#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "board/event.hpp"
#include "board/tuning.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"

// The board game moves in small steps. At any moment it waits for one of three things: a crew's
// choice, the result of a quiz, or leave to take its next step.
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
};
struct End {
  EndCause cause = EndCause::bell;
};

using Command = std::variant<Advance, Choose, SettleQuiz, End>;

// The first event of a game. `teams` is read in Team mode only.
GameBegan set_up(Rules rules, GameMode mode, std::span<const int> teams);

// What a command makes happen. The game itself changes only when the events are applied.
Result<Events> decide(const Game& game, Rules rules, const Command& command, Random& random);

// All that the crew being asked may choose. It is empty if nobody is being asked.
std::vector<Option> options(const Game& game, const Board& board);

// The crews that play the quiz that the game is waiting for.
std::vector<PieceId> quiz_entrants(const Game& game);

}  // namespace qi::board
