#include "board/tiles.hpp"

#include "board/boss.hpp"
#include "board/effects.hpp"
#include "board/ending.hpp"
#include "board/powers.hpp"

namespace qi::board {
namespace {

int draw(Step& step, Range range) {
  return step.random().between(range.low, range.high);
}

int draw_points(Step& step) {
  return step.tuning().points(step.game(), draw(step, tile_stakes(step.game(), step.tuning())));
}

// The milestone is shared: the most trophies or levels that any crew has.
void raise_milestone(Step& step, int trophies) {
  const Game& game = step.game();
  if (trophies <= game.milestone) return;
  step.emit(MilestoneReached{trophies});
  if (game.mode == GameMode::coop) {
    step.emit(BuffGained{game.boss(), draw_buff(step.tuning().boss.buffs, step.random()), {}});
  }
}

// Any home heals. A crew's own gives one trophy or level for enough points, which are not spent.
void come_home(Step& step, PieceId id) {
  const Tuning& tuning = step.tuning();
  const Piece& crew = step.piece(id);
  heal(step, id, tuning.home_heal, HealthCause::home);
  if (crew.tile != step.board().homes[index(id)] || !tuning.can_win_trophy(step.game(), crew))
    return;

  const bool is_level = step.game().mode == GameMode::coop;
  step.emit(TrophyWon{id, crew.trophies + 1, is_level ? tuning.level_health : 0});
  if (const int prize = trophy_prize(step.game(), tuning); prize > 0)
    change_points(step, id, prize, PointsCause::trophy);
  raise_milestone(step, crew.trophies);
  if (is_level) return step.emit(Asked{id, Prompt::upgrade});
  if (!tuning.next_cost(step.game(), crew))
    step.emit(GameEnded{judge(step.game(), EndCause::trophies)});
}

// The portal at the far end does not act, and a lone portal does nothing.
void enter_portal(Step& step, PieceId piece) {
  const TileId from = step.piece(piece).tile;
  std::vector<TileId> others;
  for (const TileId id : ids<TileId>(step.board().tiles.size())) {
    if (id != from && step.board().tile(id).type == TileType::portal) others.push_back(id);
  }
  if (!others.empty()) step.emit(Teleported{piece, from, step.random().pick(others)});
}

void act_on_crew(Step& step, PieceId crew, TileType type) {
  switch (type) {
    case TileType::home:
      return come_home(step, crew);
    case TileType::gain:
      return change_points(step, crew,
                           draw_points(step) * total(step.piece(crew).buffs).points_factor,
                           PointsCause::gain);
    case TileType::lose:
      if (is_shielded(step, crew)) return;
      return change_points(step, crew, -draw_points(step), PointsCause::lose);
    case TileType::trap:
      if (is_shielded(step, crew)) return;
      return hurt(step, crew, draw(step, step.tuning().trap_damage), HealthCause::trap);
    case TileType::quiz:
      if (step.game().moves_at_once()) return step.emit(StakesChanged{crew, true});
      return step.emit(QuizCalled{});
    case TileType::normal:
    case TileType::portal:
    case TileType::reroll:
      return;
  }
}

}  // namespace

// A whole class's answers tell more surely with each round, so the gambles grow to keep a long game
// open.
Range tile_stakes(const Game& game, const Tuning& tuning) {
  const auto [low, high] = tuning.tile_points;
  return {low, game.moves_at_once() ? high * game.milestone : high};
}

int trophy_prize(const Game& game, const Tuning& tuning) {
  if (game.pace == Pace::turns || game.mode == GameMode::coop || game.trophy_bonus > 0) return 0;
  return tuning.points(game, tuning.together.trophy_points);
}

// Of the tiles, only portals and rerolls affect the boss.
void act_on_tile(Step& step) {
  const Game& game = step.game();
  const PieceId mover = step.mover();
  const TileType type = step.board().tile(game.piece(mover).tile).type;
  if (type == TileType::reroll) return step.emit(RerollGranted{mover});
  if (type == TileType::portal) enter_portal(step, mover);
  if (mover == game.boss()) {
    rest(step);
  } else {
    act_on_crew(step, mover, type);
  }
  if (game.phase == Phase::tile_action && !game.decision) step.emit(PhaseEntered{Phase::turn_end});
}

}  // namespace qi::board
