#include "board/rules.hpp"

#include <algorithm>

#include "board/boss.hpp"
#include "board/combat.hpp"
#include "board/effects.hpp"
#include "board/ending.hpp"
#include "board/intent.hpp"
#include "board/moving.hpp"
#include "board/powers.hpp"
#include "board/tiles.hpp"
#include "board/together.hpp"
#include "core/match.hpp"
#include "core/rounding.hpp"

namespace qi::board {
namespace {

void begin_round(Step& step) {
  const Game& game = step.game();
  step.emit(RoundBegan{game.round + 1});
  for (const PieceId id : game.crews()) {
    const Piece& crew = game.piece(id);
    if (!crew.standing() && crew.turns_to_miss == 0) step.emit(Revived{id});
  }
  if (game.round == 1 || game.moves_at_once()) return;
  for (const PieceId crew : game.crews()) {
    change_points(step, crew, step.tuning().income.at(game.milestone - 1), PointsCause::income);
  }
}

// The crews play in order, then the boss, then a new round begins. At the together pace the order
// starts one crew later in each round.
std::optional<PieceId> after(const Game& game, std::optional<PieceId> piece) {
  if (piece == game.boss()) return std::nullopt;
  const std::size_t crews = game.crew_count();
  const std::size_t first = game.moves_at_once() ? (game.round - 1) % crews : 0;
  if (!piece) return static_cast<PieceId>(first);
  const std::size_t next = (index(*piece) + 1) % crews;
  if (next != first) return static_cast<PieceId>(next);
  return game.mode == GameMode::coop ? std::optional{game.boss()} : std::nullopt;
}

void next_turn(Step& step) {
  const Game& game = step.game();
  const std::optional<PieceId> next = after(game, game.turn);
  if (!next) return begin_round(step);
  const Piece& piece = game.piece(*next);
  if (piece.arriving) return arrive(step, *next);
  if (piece.standing()) return step.emit(TurnBegan{*next});
  step.emit(TurnMissed{*next, std::max(0, piece.turns_to_miss - 1)});
}

void advance(Step& step) {
  const Game& game = step.game();
  switch (game.phase) {
    case Phase::setup:
      return begin_round(step);
    case Phase::round_start:
      return step.emit(QuizCalled{});
    case Phase::quiz:
      if (game.moves_at_once()) return roll_together(step);
      return game.turn ? step.emit(PhaseEntered{Phase::turn_end}) : next_turn(step);
    case Phase::turn_start:
    case Phase::boss_turn:
      return step.emit(PhaseEntered{Phase::rolling});
    case Phase::rolling:
      if (step.mover() == game.boss()) return boss_sets_out(step);
      return step.emit(Asked{step.mover(), Prompt::roll});
    case Phase::moving:
      return walk(step);
    case Phase::combat:
      return continue_fight(step);
    case Phase::tile_action:
      return act_on_tile(step);
    case Phase::turn_end:
      return next_turn(step);
    case Phase::game_end:
      return;
  }
}

void carry_out(Step& step, PieceId crew, const Option& option) {
  step.emit(Chose{crew, option});
  match(
      option, [&](Roll) { step.game().exchange ? attack(step) : roll_to_move(step, step.mover()); },
      [&](Go go) { walk(step, go.to); }, [&](WalkOn) { walk(step); },
      [&](StopHome) { step.emit(PhaseEntered{Phase::tile_action}); },
      [&](Fight fight) { start_fight(step, fight.target); },
      [&](Heal chosen) {
        heal(step, chosen.target, step.tuning().heal, HealthCause::heal);
        step.emit(PhaseEntered{Phase::tile_action});
      },
      [&](Brace brace) { reply(step, brace.stance); },
      [&](Upgrade upgrade) {
        step.emit(BuffGained{crew, {upgrade.stat, step.tuning().level_bonus, {}}, {}});
        step.emit(PhaseEntered{Phase::turn_end});
      });
}

Result<> run(Step& step, Advance) {
  const Game& game = step.game();
  if (game.decision && game.moves_at_once()) {
    carry_out(step, game.decision->crew, choice_without_asking(step));
    return {};
  }
  if (game.decision || game.awaiting_quiz || !game.offers.empty()) {
    return refuse(Cause::too_early, "The game is waiting for a crew.");
  }
  advance(step);
  return {};
}

Result<> run(Step& step, const Choose& choose) {
  const Game& game = step.game();
  if (!game.decision || game.decision->crew != choose.crew) {
    return refuse(Cause::not_your_turn, "It is not your crew's turn to choose.");
  }
  if (!std::ranges::contains(options(game, step.board()), choose.option)) {
    return refuse(Cause::illegal_move, "That is not one of your crew's options.");
  }
  carry_out(step, choose.crew, choose.option);
  return {};
}

Result<> run(Step& step, const SettleQuiz& settle) {
  const std::vector<PieceId> entrants = quiz_entrants(step.game());
  if (entrants.empty() || entrants.size() != settle.rewards.size()) {
    return refuse(Cause::illegal_move, "The game is not waiting for that quiz.");
  }
  step.emit(QuizSettled{});
  for (const auto [crew, reward] : std::views::zip(entrants, settle.rewards)) {
    if (reward) grant_reward(step, crew, *reward);
  }
  strike_boss(step, settle.percents);
  if (!step.game().turn && !step.game().ending) resolve_boss(step);
  return {};
}

Result<> run(Step& step, SetPace set) {
  if (step.game().phase != Phase::setup) return refuse(Cause::too_late, "The game has begun.");
  set_pace(step, set);
  return {};
}

Result<> run(Step& step, const SettleShares& settle) {
  if (!step.game().awaiting_quiz || settle.shares.size() != step.game().crew_count()) {
    return refuse(Cause::illegal_move, "The game is not waiting for that quiz.");
  }
  settle_shares(step, settle.shares);
  if (!step.game().ending) resolve_boss(step);
  return {};
}

Result<> run(Step& step, const PayQuestion& pay) {
  pay_question(step, pay.percents);
  return {};
}

Result<> run(Step& step, const TakeRoutes& take) {
  const std::vector<Offer>& offers = step.game().offers;
  const auto is_offered = [](const Offer& offer, const RouteChoice& choice) {
    return static_cast<std::size_t>(choice.route.value_or(0)) < offer.routes.size();
  };
  if (offers.empty() || !std::ranges::equal(offers, take.choices, is_offered)) {
    return refuse(Cause::illegal_move, "Those routes were not offered.");
  }
  take_routes(step, take.choices);
  return {};
}

Result<> run(Step& step, const RewardBreak& reward) {
  const IsleReward& tuning = step.tuning().isle;
  const int most = step.tuning().points(step.game(), tuning.most_points);
  const auto results = std::views::zip(step.game().crews(), reward.results);
  for (const auto [crew, result] : results) {
    const int points = percent_of(most, result);
    if (points > 0) change_points(step, crew, points, PointsCause::isle);
  }
  for (const auto [crew, result] : results) {
    if (result >= tuning.buff_from_percent) grant_reward(step, crew, quiz::Reward::small);
  }
  return {};
}

// A class that wins its last stand has beaten a boss that still stands.
Result<> run(Step& step, End end) {
  const PieceId boss = step.game().boss();
  if (end.cause == EndCause::boss_beaten)
    hurt(step, boss, step.piece(boss).health, HealthCause::strike);
  pay_coins_left(step);
  step.emit(GameEnded{judge(step.game(), end.cause)});
  return {};
}

}  // namespace

GameBegan set_up(Rules rules, GameMode mode, std::span<const int> teams) {
  GameBegan began{mode, {}};
  const int crews = static_cast<int>(rules.board.homes.size());
  for (int crew = 0; crew < crews; ++crew) {
    int team = mode == GameMode::ffa ? crew : 0;
    if (mode == GameMode::team) team = teams[crew];
    began.pieces.push_back({rules.board.homes[crew], team, rules.tuning.health});
  }
  if (mode == GameMode::coop) {
    began.pieces.push_back({lair(rules.board), 1, rules.tuning.boss.health_per_crew * (crews - 1)});
  }
  return began;
}

Result<Events> decide(const Game& game, Rules rules, const Command& command, Random& random) {
  if (game.ending) return refuse(Cause::game_over, "The game is over.");
  Step step(game, rules, random);
  const Result<> done = std::visit([&](const auto& held) { return run(step, held); }, command);
  if (!done) return pass_on(done);
  return std::move(step).finish();
}

std::vector<Option> options(const Game& game, const Board& board) {
  if (!game.decision) return {};
  const TileId tile = game.piece(game.decision->crew).tile;
  std::vector<Option> open;
  switch (game.decision->prompt) {
    case Prompt::roll:
    case Prompt::attack:
      return {Roll{}};
    case Prompt::way:
      for (const Link link : board.tile(tile).links) open.emplace_back(Go{link.direction, link.to});
      return open;
    case Prompt::stop:
      open = reasons_to_stop(game, board, tile, game.walk.steps_left);
      open.emplace_back(WalkOn{});
      return open;
    case Prompt::stance:
      return {Brace{Stance::defend}, Brace{Stance::evade}};
    case Prompt::upgrade:
      return {Upgrade{BuffKind::attack}, Upgrade{BuffKind::defence}, Upgrade{BuffKind::evade}};
  }
  std::unreachable();
}

std::vector<PieceId> quiz_entrants(const Game& game) {
  if (!game.awaiting_quiz) return {};
  if (game.turn) return {*game.turn};
  return game.crews() | std::ranges::to<std::vector>();
}

}  // namespace qi::board
