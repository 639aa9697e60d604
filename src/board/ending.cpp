#include "board/ending.hpp"

#include <algorithm>
#include <utility>

namespace qi::board {
namespace {

// Trophies and then points decide. At the together pace a game has few rounds and laps are mostly
// luck, so unless a crew has won every trophy, points decide.
int place_of(const Game& game, PieceId crew, EndCause cause) {
  const bool by_points = game.moves_at_once() && cause != EndCause::trophies;
  const auto score = [&](PieceId id) {
    const Piece& piece = game.piece(id);
    return by_points ? std::pair{score_of(game, id), 0} : std::pair{piece.trophies, piece.points};
  };
  return 1 + static_cast<int>(std::ranges::count_if(
                 game.crews(), [&](PieceId other) { return score(other) > score(crew); }));
}

}  // namespace

// A team wins with its best crew. In Co-op all are one team, and a boss still standing has won.
Ending judge(const Game& game, EndCause cause) {
  Ending ending{.cause = cause};
  for (const PieceId crew : game.crews()) ending.places.push_back(place_of(game, crew, cause));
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
