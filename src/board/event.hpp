#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <variant>
#include <vector>

#include "board/game.hpp"
#include "quiz/reward.hpp"

// Events hold final values, so applying them needs no rules, tuning or dice. They are stored under
// the names written here: to rename a type or a field is to change the stored format.
namespace qi::board {

BOOST_DEFINE_ENUM_CLASS(PointsCause, income, gain, lose, knock_out, quiz, buzz, isle, dice, coin,
                        snare, trophy)
BOOST_DEFINE_ENUM_CLASS(HealthCause, fight, trap, heal, home, rest, strike, snare)

struct Placing {
  TileId tile{};
  int team = 0;
  int health = 0;
};

struct GameBegan {
  GameMode mode = GameMode::ffa;
  std::vector<Placing> pieces;
};
struct PaceSet {
  Pace pace = Pace::turns;
  int trophy_bonus = 0;
  std::optional<int> boss_health;
  int scale = 1;
};
struct PhaseEntered {
  Phase phase = Phase::setup;
};
// Timed buffs count down with it.
struct RoundBegan {
  int round = 0;
};
struct Revived {
  PieceId piece{};
};
struct QuizCalled {};
struct QuizSettled {};
struct BuffGained {
  PieceId piece{};
  Buff buff;
  std::optional<quiz::Reward> reward;
};
struct BossResolved {
  Intent intent;
};
struct TurnBegan {
  PieceId piece{};
};
struct TurnMissed {
  PieceId piece{};
  int turns_to_miss = 0;
};
struct Asked {
  PieceId piece{};
  Prompt prompt = Prompt::roll;
};
struct Chose {
  PieceId piece{};
  Option option;
};
struct Rolled {
  PieceId piece{};
  std::vector<int> dice;
};
struct RoutesOffered {
  std::vector<Offer> offers;
};
struct RouteTaken {
  PieceId piece{};
  std::optional<Stance> stance;
  int spare_steps = 0;
};
// After all have moved together, it is this crew's turn for its meeting and its tile.
struct Arrived {
  PieceId piece{};
};
struct StakesChanged {
  PieceId piece{};
  bool raised = false;
};
// It takes up whatever was laid for it on the way.
struct Walked {
  PieceId piece{};
  std::vector<TileId> path;
  int steps_left = 0;
};
struct Teleported {
  PieceId piece{};
  TileId from{};
  TileId to{};
};
struct RerollGranted {
  PieceId piece{};
};
struct ExchangeBegan {
  PieceId attacker{};
  PieceId defender{};
  bool first = true;
};
struct Attacked {
  PieceId piece{};
  std::vector<int> dice;
  int total = 0;
};
struct Replied {
  PieceId piece{};
  Stance stance = Stance::defend;
  std::vector<int> dice;
  int total = 0;
  int damage = 0;
};
struct FightEnded {};
struct ShieldUsed {
  PieceId piece{};
};
// A card from a chest. A coin or snare lies on `tile` until `target` comes to it. A shield or a
// step comes with `amount` points.
struct PowerPlayed {
  PieceId piece{};
  Power power = Power::coin;
  int amount = 0;
  std::optional<PieceId> target;
  std::optional<TileId> tile;
  std::optional<int> last_round;

  bool operator==(const PowerPlayed&) const = default;
};
struct PointsChanged {
  PieceId piece{};
  PointsCause cause = PointsCause::income;
  int change = 0;
  int points = 0;
};
struct HealthChanged {
  PieceId piece{};
  HealthCause cause = HealthCause::fight;
  int change = 0;
  int health = 0;
};
struct KnockedOut {
  PieceId piece{};
  int turns_to_miss = 0;
};
// In Co-op the trophy is a level, and raises health.
struct TrophyWon {
  PieceId piece{};
  int trophies = 0;
  int extra_health = 0;
};
struct MilestoneReached {
  int milestone = 0;
};
struct GameEnded {
  Ending ending;
};

using Event =
    std::variant<GameBegan, PaceSet, RoutesOffered, RouteTaken, Arrived, StakesChanged,
                 PhaseEntered, RoundBegan, Revived, QuizCalled, QuizSettled, BuffGained, TurnBegan,
                 TurnMissed, Asked, Chose, Rolled, Walked, Teleported, RerollGranted, ExchangeBegan,
                 Attacked, Replied, FightEnded, PointsChanged, HealthChanged, KnockedOut, TrophyWon,
                 MilestoneReached, GameEnded, BossResolved, ShieldUsed>;
using Events = std::vector<Event>;

void apply(Game& game, const Event& event);

// A card lands between the steps of the game, and moves it on by none.
void land(Game& game, const PowerPlayed& card);

}  // namespace qi::board
