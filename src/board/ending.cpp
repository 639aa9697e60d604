#include "board/ending.hpp"

#include <algorithm>
#include <utility>

namespace qi::board {
namespace {

// Trophies and then points decide.
int place_of(const Game& game, PieceId crew) {
  const auto score = [&](PieceId id) {
    return std::pair{game.piece(id).trophies, game.piece(id).points};
  };
  return 1 + static_cast<int>(std::ranges::count_if(
                 game.crews(), [&](PieceId other) { return score(other) > score(crew); }));
}

}  // namespace

// A team wins with its best crew. In Co-op all are one team, and a boss still standing has won.
Ending judge(const Game& game, EndCause cause) {
  Ending ending{.cause = cause};
  for (const PieceId crew : game.crews()) ending.places.push_back(place_of(game, crew));
  if (game.mode == GameMode::coop && game.piece(game.boss()).standing()) return ending;
  for (const PieceId crew : game.crews()) {
    const bool wins = std::ranges::any_of(game.crews(), [&](PieceId ally) {
      return ending.places[index(ally)] == 1 && game.piece(ally).team == game.piece(crew).team;
    });
    if (wins) ending.winners.push_back(crew);
  }
  return ending;
}

}  // namespace qi::board
