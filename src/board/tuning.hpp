#pragma once

#include <optional>
#include <vector>

#include "board/game.hpp"
#include "core/rounding.hpp"

namespace qi::board {

struct BuffChance {
  int weight = 0;
  Buff buff;
};
using BuffTable = std::vector<BuffChance>;

struct RewardTables {
  BuffTable small;
  BuffTable medium;
  BuffTable big;
};

// The boss's health in a game of so many rounds is `base + rounds * each_round`.
struct BossHealth {
  double base = 0;
  double each_round = 0;
};

struct BossTuning {
  int health_per_crew = 0;  // For each crew after the first, until the game's length is known.
  // For two to six crews, before the scale.
  std::vector<BossHealth> health_in_turns;
  std::vector<BossHealth> health_together;
  double health_led = 0;  // For each crew and question.
  int strike = 0;         // The damage done by a crew with everything right.
  Range strike_percent;   // The luck of each round's strike.
  int move_dice = 0;
  int fight_dice = 0;
  int rest_heal = 0;
  int heal_cap_percent = 0;  // Of its full health, over a whole game.
  BuffTable buffs;
};

// The percentages of its scored questions that a crew needs for each reward.
struct RewardShares {
  int small = 0;
  int medium = 0;
  int big = 0;
};

// Points here are counted as at the turns pace, before `scale` and the multiplier.
struct TogetherTuning {
  int scale = 0;
  int points_for_all = 0;  // For a round with everything right.
  RewardShares rewards;
  RewardTables buffs;
  int fight_within = 0;  // Steps to the boss, for a buff that helps only in a fight to be given.
  int buzz_points = 0;
  int stakes_factor = 0;
  std::vector<int> trophy_costs;
  int trophy_points = 0;
  int knock_out_loss_percent = 0;
  int dice = 0;
  int pip_percent = 0;       // Of a point, for each pip that is kept and not walked.
  int most_spare_steps = 0;  // In one move.
  int most_routes = 0;
};

// The cards in chests. A card's strength is shared among the pupils of its crew.
struct PowerTuning {
  int worth = 0;         // Of a coin with one star, in points.
  int sure_percent = 0;  // Of that, for a card that acts at once.
  int snare_percent = 0;
  int snare_rounds = 0;  // After the one in which it is laid.
  int helps_within = 0;  // Pupils in a crew, above which a shield or a step is offered less often.
  std::vector<int> stars;  // One is drawn.
  std::vector<int> star_percents;
  std::vector<int> spots_at;  // Steps ahead.
};

// content/minds.json. Bot crews take the personalities in turn.
struct Minds {
  mind::Approaches approaches;
  mind::Traits guarding;
  mind::Personality boss;
  std::vector<mind::Personality> crews;
};

// What a crew's result in a break earns.
struct IsleReward {
  int most_points = 0;  // Before the multiplier.
  int buff_from_percent = 0;
};

// The board's part of content/tuning.json.
struct Tuning {
  int health = 0;
  int heal = 0;
  int home_heal = 0;
  int turns_missed = 0;
  int knock_out_loss_percent = 0;
  std::vector<int> trophy_costs;  // The last trophy wins.
  std::vector<int> income;        // By milestone.
  int multiplier_step_percent = 0;
  int level_health = 0;
  int level_bonus = 0;
  Range tile_points;
  Range trap_damage;
  RewardTables rewards;
  BossTuning boss;
  TogetherTuning together;
  PowerTuning powers;
  IsleReward isle;
  Minds minds;

  [[nodiscard]] int multiplier_percent(int milestone) const {
    return 100 + (multiplier_step_percent * (milestone - 1));
  }

  // What so many points come to in this game, at its milestone.
  [[nodiscard]] int points(const Game& game, int plain) const {
    return percent_of(plain * game.scale, multiplier_percent(game.milestone));
  }

  // The points that a crew needs for another trophy, unless it has them all.
  [[nodiscard]] std::optional<int> next_cost(const Game& game, const Piece& crew) const {
    const std::vector<int>& costs = game.pace == Pace::turns ? trophy_costs : together.trophy_costs;
    if (crew.trophies >= std::ssize(costs)) return std::nullopt;
    return costs[crew.trophies] * game.scale;
  }

  [[nodiscard]] bool can_win_trophy(const Game& game, const Piece& crew) const {
    const std::optional<int> cost = next_cost(game, crew);
    return cost && crew.points >= *cost;
  }
};

}  // namespace qi::board
