#include "board/moving.hpp"

#include "board/boss.hpp"
#include "board/combat.hpp"
#include "board/powers.hpp"

namespace qi::board {

void roll_to_move(Step& step, PieceId piece) {
  const int dice = piece == step.game().boss() ? step.tuning().boss.move_dice : 1;
  step.emit(Rolled{piece, step.roll(dice + total(step.piece(piece).buffs).dice)});
}

// A knocked-out crew cannot be fought or healed.
std::vector<Option> meetings(const Game& game, TileId tile) {
  std::vector<Option> found;
  const PieceId mover = game.turn.value();
  for (const PieceId id : ids<PieceId>(game.pieces.size())) {
    const Piece& other = game.piece(id);
    if (id == mover || other.tile != tile || !other.standing()) continue;
    if (other.team != game.piece(mover).team) {
      found.emplace_back(Fight{id});
    } else if (other.health < other.max_health) {
      found.emplace_back(Heal{id});
    }
  }
  return found;
}

// Nobody stops early where they started.
std::vector<Option> reasons_to_stop(const Game& game, const Board& board, TileId tile,
                                    int steps_left) {
  if (tile == game.walk.origin) return {};
  std::vector<Option> reasons = meetings(game, tile);
  if (tile == board.homes[index(game.turn.value())] && steps_left > 0) {
    reasons.insert(reasons.begin(), StopHome{});
  }
  return reasons;
}

void walk(Step& step, std::optional<TileId> way) {
  const Game& game = step.game();
  const PieceId mover = step.mover();
  const bool is_boss = mover == game.boss();
  Walked walked{mover, {}, game.walk.steps_left};
  std::optional<Prompt> prompt;
  std::optional<PieceId> prey;

  TileId tile = game.piece(mover).tile;
  while (walked.steps_left > 0 && !prompt && !prey) {
    const std::vector<Link>& links = step.board().tile(tile).links;
    if (links.size() == 1) {
      tile = links.front().to;
    } else if (is_boss) {
      tile = boss_way(step, tile);
    } else if (way && walked.path.empty()) {
      tile = *way;
    } else {
      prompt = Prompt::way;
      break;
    }
    walked.path.push_back(tile);
    --walked.steps_left;
    if (is_boss) {
      if (tile != game.walk.origin) prey = prey_on(step, tile);
      if (tile == game.intent.post) walked.steps_left = 0;
    } else if (!reasons_to_stop(game, step.board(), tile, walked.steps_left).empty()) {
      prompt = Prompt::stop;
    }
  }

  if (!walked.path.empty()) {
    const Haul haul = haul_along(game, mover, walked.path, walked.steps_left == 0 || prey);
    step.emit(std::move(walked));
    take_haul(step, mover, haul);
  }
  if (prompt) return step.emit(Asked{mover, *prompt});
  if (prey) return start_fight(step, *prey);
  step.emit(PhaseEntered{Phase::tile_action});
}

}  // namespace qi::board
