#pragma once

#include <optional>
#include <vector>

#include "board/game.hpp"

namespace qi::board {

// Both ends are included.
struct Range {
  int low = 0;
  int high = 0;
};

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

struct BossTuning {
  int health_per_crew = 0;  // For each crew after the first.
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

struct TogetherTuning {
  // A round's points for 0%, 25%, 50%, 75% and 100% right, before the multiplier.
  std::vector<int> points_by_share;
  RewardShares rewards;
  int buzz_points = 0;
  int stakes_factor = 0;
  int trophy_bonus = 0;
  int most_routes = 0;
  int strike = 0;  // The damage to the boss of a crew with everything right.
  // For two to six crews: the boss's health for each ten rounds that the game is expected to last.
  std::vector<int> boss_health;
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
  IsleReward isle;
  Minds minds;

  [[nodiscard]] int multiplier_percent(int milestone) const {
    return 100 + (multiplier_step_percent * (milestone - 1));
  }

  // The points that a crew needs for another trophy, unless it has them all.
  [[nodiscard]] std::optional<int> next_cost(int trophies) const {
    if (trophies >= std::ssize(trophy_costs)) return std::nullopt;
    return trophy_costs[trophies];
  }

  [[nodiscard]] bool can_win_trophy(const Piece& crew) const {
    const std::optional<int> cost = next_cost(crew.trophies);
    return cost && crew.points >= *cost;
  }
};

}  // namespace qi::board
