#include "board/powers.hpp"

#include <algorithm>
#include <array>

#include "board/effects.hpp"
#include "core/rounding.hpp"

namespace qi::board {
namespace {

constexpr std::size_t most_spots = 4;

std::vector<TileId> spots_before(const Game& game, Rules rules, PieceId piece) {
  const std::vector<int> steps = steps_from(rules.board, game.piece(piece).tile);
  std::vector<TileId> spots;
  for (const int away : rules.tuning.powers.spots_at) {
    for (const TileId tile : ids<TileId>(steps.size())) {
      if (steps[index(tile)] == away && spots.size() < most_spots) spots.push_back(tile);
    }
  }
  if (spots.empty()) spots.push_back(rules.board.tile(game.piece(piece).tile).links.front().to);
  return spots;
}

// No card beats the boss, or a round's questions would be cut short.
int short_of_beating(const Game& game, int damage) {
  return std::min(damage, game.piece(game.boss()).health - 1);
}

int shared_out(int hundredths, Hands hands) {
  return std::max(1, (hundredths + (50 * hands.present)) / (100 * hands.present));
}

PowerCard card_of(const Game& game, Rules rules, PieceId crew, Hands hands, Power power,
                  int stars) {
  const PowerTuning& tuning = rules.tuning.powers;
  const int strength = tuning.star_percents.at(stars - 1);
  const auto worth = [&](int percent, bool in_points) {
    const int base =
        in_points ? rules.tuning.points(game, tuning.worth) : tuning.worth * game.scale;
    return shared_out(percent_of(base, percent) * strength, hands);
  };
  const bool coop = game.mode == GameMode::coop;
  switch (power) {
    case Power::coin:
      return {power, stars, worth(100, true), crew, spots_before(game, rules, crew)};
    case Power::snare: {
      const PieceId foe = coop ? game.boss() : rival_of(game, crew).value();
      return {power, stars, worth(tuning.snare_percent, !coop), foe,
              spots_before(game, rules, foe)};
    }
    case Power::shot:
      return {power, stars, worth(tuning.sure_percent, false), game.boss()};
    case Power::treasure:
    case Power::shield:
    case Power::step:
      return {power, stars, worth(tuning.sure_percent, true)};
  }
  std::unreachable();
}

}  // namespace

// A shield or a step cannot be split, so a large crew is offered them less often. They pay what the
// treasure that they replace would, or a small crew would give up more for them.
std::vector<PowerCard> draw_powers(const Game& game, Rules rules, PieceId crew, Hands hands,
                                   Random random) {
  const PowerTuning& tuning = rules.tuning.powers;
  const bool coop = game.mode == GameMode::coop;
  const Power plain = coop ? Power::coin : Power::treasure;
  const bool lucky = random.between(1, hands.seated) <= tuning.helps_within;
  std::vector<Power> powers{
      coop ? Power::shot : Power::coin,
      lucky ? random.pick(std::array{plain, Power::shield, Power::step}) : plain};
  if (coop || rival_of(game, crew)) powers.push_back(Power::snare);
  random.shuffle(powers);
  std::vector<PowerCard> cards;
  for (const Power power : powers) {
    cards.push_back(card_of(game, rules, crew, hands, power, random.pick(tuning.stars)));
  }
  return cards;
}

int plain_worth(const Game& game, const Tuning& tuning, Hands hands) {
  return shared_out(100 * tuning.points(game, tuning.powers.worth), hands);
}

Result<PowerPlayed> play_power(const Game& game, Rules rules, PieceId crew, const PowerCard& card,
                               std::optional<TileId> tile) {
  PowerPlayed played{crew, card.power, card.amount, card.target};
  if (card.power == Power::shot) played.amount = short_of_beating(game, card.amount);
  if (card.spots.empty()) return played;
  played.tile = tile;
  if (card.power == Power::snare) played.last_round = game.round + rules.tuning.powers.snare_rounds;
  if (std::ranges::contains(card.spots, tile)) return played;
  // Other pupils' cards may have changed who is just ahead since this one was shown.
  for (const PieceId other : game.crews()) {
    if (card.power != Power::snare || game.piece(other).team == game.piece(crew).team) continue;
    played.target = other;
    if (std::ranges::contains(spots_before(game, rules, other), tile)) return played;
  }
  return refuse(Cause::too_late, "That card cannot be laid there now.");
}

Haul haul_along(const Game& game, PieceId piece, std::span<const TileId> path, bool ends) {
  Haul haul;
  for (const Drop& drop : game.drops) {
    if (drop.target != piece || !std::ranges::contains(path, drop.tile)) continue;
    const int amount = drop.amount * (ends && drop.tile == path.back() ? 2 : 1);
    (drop.power == Power::coin ? haul.coins : haul.snares) += amount;
  }
  haul.coins *= total(game.piece(piece).buffs).points_factor;
  return haul;
}

void take_haul(Step& step, PieceId piece, Haul haul) {
  if (haul.coins > 0) change_points(step, piece, haul.coins, PointsCause::coin);
  if (haul.snares == 0) return;
  if (piece == step.game().boss()) {
    hurt(step, piece, short_of_beating(step.game(), haul.snares), HealthCause::snare);
  } else if (!is_shielded(step, piece)) {
    change_points(step, piece, -haul.snares, PointsCause::snare);
  }
}

bool is_shielded(Step& step, PieceId crew) {
  if (step.piece(crew).shields == 0) return false;
  step.emit(ShieldUsed{crew});
  return true;
}

void pay_coins_left(Step& step) {
  for (const PieceId crew : step.game().crews()) {
    int coins = 0;
    for (const Drop& drop : step.game().drops) {
      if (drop.target == crew && drop.power == Power::coin) coins += drop.amount;
    }
    if (coins > 0) change_points(step, crew, coins, PointsCause::coin);
  }
}

}  // namespace qi::board
