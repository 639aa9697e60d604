#pragma once

#include <vector>

#include "board/event.hpp"

namespace qi::room {

// How much of the board game one crew got to use.
struct BoardUse {
  int rounds = 0;
  int rounds_with_choice = 0;  // Of where its move ended.
  int buffs = 0;               // That it won by answering.
  int buffs_used = 0;          // They changed a roll or its points before they or the game ended.
};

// Counts that from a game's events.
class BoardWatch {
 public:
  void see(const board::Event& event);
  [[nodiscard]] const BoardUse& use(board::PieceId crew) const {
    return crews_.at(index(crew)).use;
  }

 private:
  struct Watched {
    BoardUse use;
    std::vector<board::Buff> unused;
    bool chose = false;
  };

  Watched& crew(board::PieceId id) { return crews_.at(index(id)); }
  void note_choice(board::PieceId id);
  void note_use(board::PieceId id, board::BuffKind kind);
  void begin_round();

  board::Game game_;
  std::vector<Watched> crews_ = std::vector<Watched>(board::most_crews + 1);
};

}  // namespace qi::room
