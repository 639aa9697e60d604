#include "board/effects.hpp"

#include <algorithm>

#include "core/rounding.hpp"

namespace qi::board {
namespace {

void knock_out(Step& step, PieceId piece) {
  if (piece == step.game().boss()) return step.emit(KnockedOut{piece, 0});
  // A whole class has few rounds, so none of its crews sits one out.
  const Tuning& tuning = step.tuning();
  const bool together = step.game().moves_at_once();
  step.emit(KnockedOut{piece, together ? 0 : tuning.turns_missed});
  const int loss =
      percent_of(step.piece(piece).points,
                 together ? tuning.together.knock_out_loss_percent : tuning.knock_out_loss_percent);
  if (loss > 0) change_points(step, piece, -loss, PointsCause::knock_out);
}

const BuffTable& table_for(quiz::Reward reward, const RewardTables& tables) {
  if (reward == quiz::Reward::big) return tables.big;
  return reward == quiz::Reward::medium ? tables.medium : tables.small;
}

// Fights between crews are rare at this pace, and those with the boss can be sought.
BuffTable usable_buffs(const Step& step, PieceId crew, quiz::Reward reward) {
  const Game& game = step.game();
  const TogetherTuning& tuning = step.tuning().together;
  const Piece& own = game.piece(crew);
  const bool may_fight =
      game.mode == GameMode::coop &&
      std::ranges::none_of(own.buffs,
                           [](const Buff& buff) { return buff.until_fight.has_value(); }) &&
      steps_from(step.board(), own.tile)[index(game.piece(game.boss()).tile)] <=
          tuning.fight_within;
  BuffTable table = table_for(reward, tuning.buffs);
  std::erase_if(table, [&](const BuffChance& each) { return each.buff.until_fight && !may_fight; });
  return table;
}

}  // namespace

// Points stop at 0.
void change_points(Step& step, PieceId crew, int change, PointsCause cause) {
  const int before = step.piece(crew).points;
  const int after = std::max(0, before + change);
  step.emit(PointsChanged{crew, cause, after - before, after});
}

void heal(Step& step, PieceId piece, int amount, HealthCause cause) {
  const int before = step.piece(piece).health;
  const int after = std::min(step.piece(piece).max_health, before + amount);
  if (after > before) step.emit(HealthChanged{piece, cause, after - before, after});
}

void hurt(Step& step, PieceId piece, int damage, HealthCause cause) {
  const int before = step.piece(piece).health;
  const int after = std::max(0, before - damage);
  if (after == before) return;
  step.emit(HealthChanged{piece, cause, after - before, after});
  if (after == 0) knock_out(step, piece);
}

void grant_reward(Step& step, PieceId crew, quiz::Reward reward) {
  const Buff buff = step.game().moves_at_once()
                        ? draw_buff(usable_buffs(step, crew, reward), step.random())
                        : draw_buff(table_for(reward, step.tuning().rewards), step.random());
  step.emit(BuffGained{crew, buff, reward});
}

Buff draw_buff(const BuffTable& table, Random& random) {
  int weights = 0;
  for (const BuffChance& chance : table) weights += chance.weight;
  int ticket = random.between(1, weights);
  for (const BuffChance& chance : table) {
    ticket -= chance.weight;
    if (ticket <= 0) return chance.buff;
  }
  std::unreachable();
}

}  // namespace qi::board
