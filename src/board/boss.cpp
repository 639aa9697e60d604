#include "board/boss.hpp"

#include <algorithm>

#include "board/combat.hpp"
#include "board/effects.hpp"
#include "board/ending.hpp"
#include "board/moving.hpp"

namespace qi::board {
namespace {

std::vector<TileId> bearings(const Game& game) {
  const Intent& intent = game.intent;
  if (intent.post) return {*intent.post};
  if (intent.quarry) return {game.piece(*intent.quarry).tile};
  std::vector<TileId> tiles;
  for (const PieceId crew : standing_crews(game)) tiles.push_back(game.piece(crew).tile);
  return tiles;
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

std::vector<PieceId> standing_crews(const Game& game) {
  return game.crews() |
         std::views::filter([&game](PieceId crew) { return game.piece(crew).standing(); }) |
         std::ranges::to<std::vector>();
}

TileId boss_way(Step& step, TileId fork) {
  const std::vector<Link>& links = step.board().tile(fork).links;
  const std::vector<TileId> tiles = bearings(step.game());
  if (tiles.empty()) return step.random().pick(links).to;
  const int sign = step.game().intent.tactic == Tactic::retreat ? -1 : 1;
  const auto cost = [&](Link link) {
    const std::vector<int> steps = steps_from(step.board(), link.to);
    int fewest = unreachable;
    for (const TileId tile : tiles) fewest = std::min(fewest, steps[index(tile)]);
    return sign * fewest;
  };
  return std::ranges::min(links, {}, cost).to;
}

std::optional<PieceId> prey_on(Step& step, TileId tile) {
  const Intent& intent = step.game().intent;
  if (intent.tactic == Tactic::retreat) return std::nullopt;
  std::vector<PieceId> here;
  for (const PieceId crew : step.game().crews()) {
    const Piece& piece = step.piece(crew);
    if (piece.tile == tile && piece.standing() && intent.quarry.value_or(crew) == crew) {
      here.push_back(crew);
    }
  }
  if (here.empty()) return std::nullopt;
  return step.random().pick(here);
}

void boss_sets_out(Step& step) {
  const TileId tile = step.piece(step.mover()).tile;
  if (step.game().intent.post != tile) return roll_to_move(step, step.mover());
  const std::optional<PieceId> prey = prey_on(step, tile);
  prey ? start_fight(step, *prey) : step.emit(PhaseEntered{Phase::turn_end});
}

void rest(Step& step) {
  const Game& game = step.game();
  if (game.intent.tactic != Tactic::retreat && !standing_crews(game).empty()) return;
  const BossTuning& tuning = step.tuning().boss;
  const int cap = game.piece(game.boss()).max_health * tuning.heal_cap_percent / 100;
  heal(step, game.boss(), std::min(tuning.rest_heal * game.scale, cap - game.boss_healed),
       HealthCause::rest);
}

void strike_boss(Step& step, int percents) {
  const Game& game = step.game();
  if (game.mode != GameMode::coop || percents == 0 || !game.piece(game.boss()).standing()) return;
  const BossTuning& tuning = step.tuning().boss;
  const int luck = step.random().between(tuning.strike_percent.low, tuning.strike_percent.high);
  const int damage = percent_of(tuning.strike * game.scale, percent_of(percents, luck));
  hurt(step, game.boss(), damage, HealthCause::strike);
  if (!game.piece(game.boss()).standing()) step.emit(GameEnded{judge(game, EndCause::boss_beaten)});
}

}  // namespace qi::board
