#pragma once

#include <string_view>
#include <vector>

#include "board/rules.hpp"

namespace qi::test {

constexpr board::PieceId first{0};
constexpr board::PieceId second{1};
constexpr board::PieceId third{2};

constexpr board::TileId tile(int number) {
  return static_cast<board::TileId>(number);
}

// A board game set out for a test. The board is a loop drawn as text, one character to a tile:
// a digit is that crew's home, `.` is normal, and the rest are Gain, Lose, Trap, Quiz, Portal and
// Reroll by their initials.
class Table {
 public:
  explicit Table(std::string_view loop, board::GameMode mode = board::GameMode::ffa);

  board::Board board;
  board::Tuning tuning;
  board::Game game;
  board::Events seen;  // Everything that has happened.

  board::Piece& operator[](board::PieceId id) { return game.pieces[index(id)]; }
  board::Piece& boss() { return (*this)[game.boss()]; }
  [[nodiscard]] board::Rules rules() const { return {board, tuning}; }
  [[nodiscard]] std::vector<board::Option> options() const { return board::options(game, board); }

  // Adds a second way out of a tile.
  void fork(int from, int to);

  // Carries out one command, under a seed whose first dice are those given.
  void command(const board::Command& command, const std::vector<int>& dice = {});

  // Advances until the game waits for a crew or a quiz, or the turn ends.
  void play_on();

  // Jumps to a piece's turn, rolls the dice and plays on.
  void roll(board::PieceId piece, const std::vector<int>& dice);

  // Makes the choice that the game is waiting for, and plays on.
  void choose(const board::Option& option, const std::vector<int>& dice = {});

  // At the together pace, jumps to the dice of a round.
  void roll_together(const std::vector<int>& dice);

  // Jumps to the start of the next round.
  void next_round();

  template <class Kind>
  [[nodiscard]] std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const board::Event& event : seen) {
      if (const auto* held = std::get_if<Kind>(&event)) found.push_back(*held);
    }
    return found;
  }

  std::uint64_t seed = 0;
};

}  // namespace qi::test
