#include "board/event.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/mood.hpp"

namespace qi::board {
namespace {

Piece& piece(Game& game, PieceId id) {
  return game.pieces[index(id)];
}

void on(Game& game, const GameBegan& event) {
  game.mode = event.mode;
  for (const Placing& placing : event.pieces) {
    game.pieces.push_back({.tile = placing.tile,
                           .team = placing.team,
                           .health = placing.health,
                           .max_health = placing.health});
  }
}

void on(Game& game, const PaceSet& event) {
  game.pace = event.pace;
  game.trophy_bonus = event.trophy_bonus;
  game.scale = event.scale;
  if (!event.boss_health) return;
  Piece& boss = piece(game, game.boss());
  boss.health = boss.max_health = *event.boss_health;
}

void on(Game& game, const PhaseEntered& event) {
  game.phase = event.phase;
}

void on(Game& game, const RoundBegan& event) {
  game.phase = Phase::round_start;
  game.round = event.round;
  game.turn.reset();
  std::erase_if(game.drops, [&](const Drop& drop) {
    return drop.last_round && *drop.last_round < event.round;
  });
  for (Piece& each : game.pieces) {
    each.arriving = false;
    each.stance.reset();
    for (Buff& buff : each.buffs) {
      if (buff.rounds) --*buff.rounds;
    }
    const auto spent = std::ranges::remove(each.buffs, std::optional{0}, &Buff::rounds);
    each.buffs.erase(spent.begin(), spent.end());
  }
}

void on(Game& game, const Revived& event) {
  piece(game, event.piece).health = piece(game, event.piece).max_health;
}

void on(Game& game, const QuizCalled&) {
  game.phase = Phase::quiz;
  game.awaiting_quiz = true;
}

void on(Game& game, const QuizSettled&) {
  game.awaiting_quiz = false;
}

void on(Game& game, const BuffGained& event) {
  piece(game, event.piece).buffs.push_back(event.buff);
}

void on(Game& game, const BossResolved& event) {
  game.intent = event.intent;
}

void on(Game& game, const TurnBegan& event) {
  game.phase = event.piece == game.boss() ? Phase::boss_turn : Phase::turn_start;
  game.turn = event.piece;
}

void on(Game& game, const TurnMissed& event) {
  game.phase = Phase::turn_end;
  game.turn = event.piece;
  piece(game, event.piece).turns_to_miss = event.turns_to_miss;
}

void on(Game& game, const Asked& event) {
  game.decision = Decision{event.piece, event.prompt};
}

void on(Game& game, const Chose&) {
  game.decision.reset();
}

void on(Game& game, const Rolled& event) {
  game.phase = Phase::moving;
  game.walk = {game.piece(event.piece).tile, std::reduce(event.dice.begin(), event.dice.end())};
}

void on(Game& game, const RoutesOffered& event) {
  game.phase = Phase::rolling;
  game.offers = event.offers;
}

void on(Game& game, const RouteTaken& event) {
  game.offers.clear();
  piece(game, event.piece).arriving = true;
  piece(game, event.piece).stance = event.stance;
  piece(game, event.piece).spare_steps -= event.spare_steps;
}

void on(Game& game, const Arrived& event) {
  game.phase = Phase::tile_action;
  game.turn = event.piece;
  piece(game, event.piece).arriving = false;
}

void on(Game& game, const StakesChanged& event) {
  piece(game, event.piece).stakes_raised = event.raised;
}

void on(Game& game, const Walked& event) {
  piece(game, event.piece).tile = event.path.back();
  game.walk.steps_left = event.steps_left;
  std::erase_if(game.drops, [&](const Drop& drop) {
    return drop.target == event.piece && std::ranges::contains(event.path, drop.tile);
  });
}

void on(Game& game, const Teleported& event) {
  piece(game, event.piece).tile = event.to;
}

void on(Game& game, const RerollGranted&) {
  game.phase = Phase::rolling;
}

void on(Game& game, const ExchangeBegan& event) {
  game.phase = Phase::combat;
  game.exchange = Exchange{.attacker = event.attacker, .defender = event.defender};
}

void on(Game& game, const Attacked& event) {
  game.exchange.value().attack = event.total;
}

void on(Game& game, const Replied&) {
  game.exchange.value().answered = true;
}

void on(Game& game, const FightEnded&) {
  const Exchange fight = std::exchange(game.exchange, std::nullopt).value();
  for (const PieceId id : {fight.attacker, fight.defender}) {
    Buffs& buffs = piece(game, id).buffs;
    const auto spent = std::ranges::remove(buffs, std::optional{true}, &Buff::until_fight);
    buffs.erase(spent.begin(), spent.end());
  }
}

void on(Game& game, const ShieldUsed& event) {
  --piece(game, event.piece).shields;
}

void on(Game& game, const PointsChanged& event) {
  piece(game, event.piece).points = event.points;
}

void on(Game& game, const HealthChanged& event) {
  piece(game, event.piece).health = event.health;
  if (event.piece == game.boss() && event.change > 0) game.boss_healed += event.change;
}

void on(Game& game, const KnockedOut& event) {
  piece(game, event.piece).turns_to_miss = event.turns_to_miss;
}

void on(Game& game, const TrophyWon& event) {
  Piece& crew = piece(game, event.piece);
  crew.trophies = event.trophies;
  crew.max_health += event.extra_health;
  crew.health += event.extra_health;
}

void on(Game& game, const MilestoneReached& event) {
  game.milestone = event.milestone;
}

void on(Game& game, const GameEnded& event) {
  game.phase = Phase::game_end;
  game.ending = event.ending;
  game.turn.reset();
  game.exchange.reset();
  game.decision.reset();
  game.offers.clear();
  game.drops.clear();
  game.awaiting_quiz = false;
}

void lay(Game& game, const PowerPlayed& card) {
  const auto pile = std::ranges::find_if(game.drops, [&](const Drop& drop) {
    return drop.power == card.power && drop.target == card.target && drop.tile == card.tile;
  });
  if (pile == game.drops.end()) {
    game.drops.push_back(
        {card.power, card.target.value(), card.tile.value(), card.amount, card.last_round});
    return;
  }
  pile->amount += card.amount;
  pile->last_round = card.last_round;
}

}  // namespace

void apply(Game& game, const Event& event) {
  remember(game, event);
  std::visit([&](const auto& held) { on(game, held); }, event);
}

void land(Game& game, const PowerPlayed& card) {
  Piece& crew = piece(game, card.piece);
  switch (card.power) {
    case Power::coin:
    case Power::snare:
      return lay(game, card);
    case Power::treasure:
      crew.points += card.amount;
      return;
    case Power::shot:
      piece(game, game.boss()).health -= card.amount;
      return;
    case Power::shield:
      ++crew.shields;
      crew.points += card.amount;
      return;
    case Power::step:
      ++crew.spare_steps;
      crew.points += card.amount;
      return;
  }
}

}  // namespace qi::board
