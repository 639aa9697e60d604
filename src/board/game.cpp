#include "board/game.hpp"

#include <cstdlib>
#include <utility>

namespace qi::board {

int score_of(const Game& game, PieceId crew) {
  return game.piece(crew).points + (game.piece(crew).trophies * game.trophy_bonus);
}

std::optional<PieceId> rival_of(const Game& game, PieceId crew) {
  const auto distance = [&](PieceId other) {
    const int gap = score_of(game, other) - score_of(game, crew);
    return std::pair{gap <= 0, std::abs(gap)};
  };
  std::optional<PieceId> rival;
  for (const PieceId other : game.crews()) {
    if (game.piece(other).team == game.piece(crew).team) continue;
    if (!rival || distance(other) < distance(*rival)) rival = other;
  }
  return rival;
}

}  // namespace qi::board
