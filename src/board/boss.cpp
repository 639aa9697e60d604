#include "board/boss.hpp"

#include <algorithm>

#include "board/effects.hpp"
#include "core/rounding.hpp"

namespace qi::board {
namespace {

auto standing_crews(const Game& game) {
  return game.crews() |
         std::views::filter([&game](PieceId crew) { return game.piece(crew).standing(); });
}

}  // namespace

TileId lair(const Board& board) {
  return std::ranges::max(ids<TileId>(board.tiles.size()), {}, [&](TileId id) {
    return std::ranges::min(board.homes | std::views::transform([&](TileId home) {
                              const int across = board.tile(id).x - board.tile(home).x;
                              const int along = board.tile(id).z - board.tile(home).z;
                              return (across * across) + (along * along);
                            }));
  });
}

TileId hunt(Step& step, TileId fork) {
  const std::vector<Link>& links = step.board().tile(fork).links;
  TileId best = step.random().pick(links).to;
  int fewest = unreachable;
  for (const Link link : links) {
    const std::vector<int> steps = steps_from(step.board(), link.to);
    for (const PieceId crew : standing_crews(step.game())) {
      const int distance = steps[index(step.piece(crew).tile)];
      if (distance >= fewest) continue;
      fewest = distance;
      best = link.to;
    }
  }
  return best;
}

std::optional<PieceId> prey_on(Step& step, TileId tile) {
  std::vector<PieceId> here;
  for (const PieceId crew : standing_crews(step.game())) {
    if (step.piece(crew).tile == tile) here.push_back(crew);
  }
  if (here.empty()) return std::nullopt;
  return step.random().pick(here);
}

void rest(Step& step) {
  const Game& game = step.game();
  if (!standing_crews(game).empty()) return;
  const BossTuning& tuning = step.tuning().boss;
  const int cap = percent_of(game.piece(game.boss()).max_health, tuning.heal_cap_percent);
  heal(step, game.boss(), std::min(tuning.rest_heal, cap - game.boss_healed), HealthCause::rest);
}

}  // namespace qi::board
