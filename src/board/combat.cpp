#include "board/combat.hpp"

#include <algorithm>
#include <numeric>

#include "board/effects.hpp"
#include "board/ending.hpp"
#include "board/powers.hpp"

namespace qi::board {
namespace {

std::vector<int> roll_for(Step& step, PieceId piece) {
  return step.roll(piece == step.game().boss() ? step.tuning().boss.fight_dice : 1);
}

// The boss rolls by itself, so only a crew is asked.
void ask_crew(Step& step, PieceId piece, Prompt prompt) {
  if (piece != step.game().boss()) step.emit(Asked{piece, prompt});
}

void begin_exchange(Step& step, PieceId attacker, PieceId defender) {
  step.emit(ExchangeBegan{attacker, defender, attacker == step.mover()});
  ask_crew(step, attacker, Prompt::attack);
}

// The tile still acts after a fight, unless the piece that stopped on it was knocked out.
void end_fight(Step& step) {
  step.emit(FightEnded{});
  const Game& game = step.game();
  if (game.mode == GameMode::coop && !game.piece(game.boss()).standing()) {
    return step.emit(GameEnded{judge(game, EndCause::boss_beaten)});
  }
  const bool standing = game.piece(step.mover()).standing();
  step.emit(PhaseEntered{standing ? Phase::tile_action : Phase::turn_end});
}

}  // namespace

// A defender always takes at least 1 damage. Only a clean evade takes none.
int resolve(int attack, Stance stance, int reply) {
  if (stance == Stance::evade) return reply > attack ? 0 : attack;
  return std::max(1, attack - reply);
}

void start_fight(Step& step, PieceId target) {
  begin_exchange(step, step.mover(), target);
}

void attack(Step& step) {
  const Exchange exchange = step.game().exchange.value();
  const std::vector<int> dice = roll_for(step, exchange.attacker);
  const int bonus = total(step.piece(exchange.attacker).buffs).attack;
  step.emit(Attacked{exchange.attacker, dice, std::reduce(dice.begin(), dice.end(), bonus)});
  ask_crew(step, exchange.defender, Prompt::stance);
}

void reply(Step& step, Stance stance) {
  const Exchange exchange = step.game().exchange.value();
  const std::vector<int> dice = roll_for(step, exchange.defender);
  const Bonuses bonuses = total(step.piece(exchange.defender).buffs);
  const int bonus = stance == Stance::evade ? bonuses.evade : bonuses.defence;
  const int sum = std::reduce(dice.begin(), dice.end(), bonus);
  const int scale = exchange.defender == step.game().boss() ? step.game().scale : 1;
  const int damage = resolve(exchange.attack.value(), stance, sum) * scale;
  step.emit(Replied{exchange.defender, stance, dice, sum, damage});
  if (damage == 0 || is_shielded(step, exchange.defender)) return;
  hurt(step, exchange.defender, damage, HealthCause::fight);
}

// There are two exchanges, and a knock-out ends the fight at once. The boss never evades.
void continue_fight(Step& step) {
  const Exchange exchange = step.game().exchange.value();
  if (!exchange.attack) return attack(step);
  if (!exchange.answered) return reply(step, Stance::defend);
  if (exchange.attacker == step.mover() && step.piece(exchange.defender).standing()) {
    return begin_exchange(step, exchange.defender, exchange.attacker);
  }
  end_fight(step);
}

}  // namespace qi::board
