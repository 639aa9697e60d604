#pragma once

#include <utility>
#include <vector>

#include "board/rules.hpp"

namespace qi::board {

// One step of the game while it is being decided. Each event is applied to a private copy as it is
// emitted, so a rule always reads the state that the rules before it have left.
class Step {
 public:
  Step(Game game, Rules rules, Random& random)
      : game_(std::move(game)), rules_(rules), random_(random) {
    events_.reserve(6);
  }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Piece& piece(PieceId id) const { return game_.piece(id); }
  [[nodiscard]] const Board& board() const { return rules_.board; }
  [[nodiscard]] const Tuning& tuning() const { return rules_.tuning; }
  [[nodiscard]] Rules rules() const { return rules_; }
  Random& random() { return random_; }

  // The piece whose turn it is.
  [[nodiscard]] PieceId mover() const { return game_.turn.value(); }

  void emit(Event event) {
    board::apply(game_, event);
    events_.push_back(std::move(event));
  }

  std::vector<int> roll(int count) {
    std::vector<int> dice(count);
    for (int& die : dice) die = random_.die();
    return dice;
  }

  Events finish() && { return std::move(events_); }

 private:
  Game game_;
  Rules rules_;
  Random& random_;
  Events events_;
};

}  // namespace qi::board
