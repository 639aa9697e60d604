#pragma once

#include <optional>
#include <vector>

#include "board/buff.hpp"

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

  [[nodiscard]] int multiplier_percent(int milestone) const {
    return 100 + (multiplier_step_percent * (milestone - 1));
  }

  // The points that a crew needs for another trophy, unless it has them all.
  [[nodiscard]] std::optional<int> next_cost(int trophies) const {
    if (trophies >= std::ssize(trophy_costs)) return std::nullopt;
    return trophy_costs[trophies];
  }
};

}  // namespace qi::board
