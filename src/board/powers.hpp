#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/step.hpp"

// The cards that come out of pupils' chests, and what they leave on the board.
namespace qi::board {

// One card, as it would be played now. A coin or a snare is laid on one of its `spots`, where only
// its `target` sets it off.
struct PowerCard {
  Power power = Power::coin;
  int stars = 1;
  int amount = 0;
  std::optional<PieceId> target;
  std::vector<TileId> spots;
};

// The pupils among whom a crew's luck is shared. Those who are away fill no chests.
struct Hands {
  int seated = 1;
  int present = 1;
};

// Three different cards. Which they are depends only on `random`, the mode and the crew's seats.
std::vector<PowerCard> draw_powers(const Game& game, Rules rules, PieceId crew, Hands hands,
                                   Random random);

// The points of a plain card, for a pupil of that crew.
int plain_worth(const Game& game, const Tuning& tuning, Hands hands);

// Refuses a coin or snare that is not laid on a spot.
Result<PowerPlayed> play_power(const Game& game, Rules rules, PieceId crew, const PowerCard& card,
                               std::optional<TileId> tile);

// What a piece picks up and sets off along a path. What lies where it `ends` counts double.
struct Haul {
  int coins = 0;
  int snares = 0;
};
Haul haul_along(const Game& game, PieceId piece, std::span<const TileId> path, bool ends);
void take_haul(Step& step, PieceId piece, Haul haul);

// Spends one of a crew's shields, if it has any, and says whether it had.
bool is_shielded(Step& step, PieceId crew);

// When the game ends, the coins that no crew has reached are paid.
void pay_coins_left(Step& step);

}  // namespace qi::board
