#include "board/together.hpp"

#include <algorithm>
#include <numeric>

#include "board/boss.hpp"
#include "board/bot.hpp"
#include "board/combat.hpp"
#include "board/effects.hpp"
#include "board/moving.hpp"
#include "board/powers.hpp"
#include "board/routes.hpp"
#include "core/rounding.hpp"

namespace qi::board {
namespace {

std::optional<quiz::Reward> reward_for(int percent, RewardShares needed) {
  if (percent >= needed.big) return quiz::Reward::big;
  if (percent >= needed.medium) return quiz::Reward::medium;
  if (percent >= needed.small) return quiz::Reward::small;
  return std::nullopt;
}

void pay(Step& step, PieceId crew, Share share) {
  const TogetherTuning& tuning = step.tuning().together;
  const int points = question_points(step.game(), step.tuning(), crew, share.percent);

  if (points > 0) change_points(step, crew, points, PointsCause::quiz);
  if (share.buzzes > 0) {
    const int bonus = step.tuning().points(step.game(), share.buzzes * tuning.buzz_points);
    change_points(step, crew, bonus, PointsCause::buzz);
  }
  if (step.piece(crew).stakes_raised) step.emit(StakesChanged{crew, false});
}

}  // namespace

int question_points(const Game& game, const Tuning& tuning, PieceId crew, int percent) {
  const int most = tuning.points(game, tuning.together.points_for_all);
  return percent_of(most * (game.piece(crew).stakes_raised ? tuning.together.stakes_factor : 1),
                    percent);
}

// In a last stand the boss is fought by other means.
void pay_question(Step& step, std::span<const int> percents) {
  const Game& game = step.game();
  for (const PieceId crew : game.crews()) pay(step, crew, {percents[index(crew)]});
  if (game.pace == Pace::led) strike_boss(step, std::reduce(percents.begin(), percents.end()));
}

void set_pace(Step& step, SetPace set) {
  const Game& game = step.game();
  const bool together = set.pace != Pace::turns;
  PaceSet event{.pace = set.pace, .scale = together ? step.tuning().together.scale : 1};
  if (game.mode == GameMode::coop) {
    const BossTuning& boss = step.tuning().boss;
    auto [base, each_round] = (together ? boss.health_together : boss.health_in_turns)
                                  .at(game.crew_count() - fewest_crews);
    if (set.pace == Pace::led) {
      base = 0;
      each_round = boss.health_led * static_cast<double>(game.crew_count());
    }

    const double health = std::max(each_round, base + (set.rounds * each_round));
    event.boss_health = std::max(1, static_cast<int>(health * event.scale));
  }
  step.emit(event);
}

void settle_shares(Step& step, std::span<const Share> shares) {
  const Game& game = step.game();
  const TogetherTuning& tuning = step.tuning().together;
  step.emit(QuizSettled{});
  int percents = 0;
  if (game.pace != Pace::led) {
    for (const PieceId crew : game.crews()) {
      pay(step, crew, shares[index(crew)]);
      percents += shares[index(crew)].percent;
    }
  }
  for (const PieceId crew : game.crews()) {
    const auto reward = reward_for(shares[index(crew)].percent, tuning.rewards);
    if (reward) grant_reward(step, crew, *reward);
  }
  strike_boss(step, percents);
}

void roll_together(Step& step) {
  const Game& game = step.game();
  std::vector<Offer> offers;
  for (const PieceId crew : game.crews()) {
    if (!game.piece(crew).standing()) continue;
    const std::vector<int> dice =
        step.roll(step.tuning().together.dice + total(game.piece(crew).buffs).dice);
    step.emit(Rolled{crew, dice});
    offers.push_back({crew, routes_for(game, step.rules(), crew, dice), false, dice});
  }
  if (offers.empty()) return step.emit(PhaseEntered{Phase::turn_end});
  foresee_fights(offers, game, step.rules());
  step.emit(RoutesOffered{std::move(offers)});
}

void take_routes(Step& step, std::span<const RouteChoice> choices) {
  const std::vector<Offer> offers = step.game().offers;
  struct Going {
    PieceId crew;
    const Route& route;
    Haul haul;
  };
  std::vector<Going> all;
  for (const auto [offer, choice] : std::views::zip(offers, choices)) {
    const Route& route =
        offer.routes[choice.route.value_or(sensible_route(offer, step.game(), step.rules()))];
    all.push_back({offer.crew, route, haul_along(step.game(), offer.crew, route.path, true)});
    step.emit(RouteTaken{offer.crew, choice.stance, route.spare_steps});
  }
  // Like events stand together, so that the stage shows them at once.
  for (const Going& each : all) step.emit(Walked{each.crew, each.route.path, 0});
  for (const Going& each : all) {
    if (each.route.kept > 0) change_points(step, each.crew, each.route.kept, PointsCause::dice);
    take_haul(step, each.crew, each.haul);
  }
  step.emit(PhaseEntered{Phase::turn_end});
}

void arrive(Step& step, PieceId crew) {
  const Game& game = step.game();
  step.emit(Arrived{crew});
  if (!game.piece(crew).standing()) return step.emit(PhaseEntered{Phase::turn_end});
  std::optional<PieceId> ally;
  for (const Option& meeting : meetings(game, game.piece(crew).tile)) {
    if (const auto* healing = std::get_if<Heal>(&meeting)) {
      ally = healing->target;
      continue;
    }
    // A crew that arrived earlier has had its chance to start this fight.
    const PieceId foe = std::get<Fight>(meeting).target;
    if (foe == game.boss() || game.piece(foe).arriving) return start_fight(step, foe);
  }
  if (ally) heal(step, *ally, step.tuning().heal, HealthCause::heal);
}

Option choice_without_asking(Step& step) {
  const Game& game = step.game();
  const Decision decision = game.decision.value();
  const std::optional<Stance> stance = game.piece(decision.crew).stance;
  if (decision.prompt == Prompt::stance && stance) return Brace{*stance};
  return options(game, step.board())[sensible_choice(game, step.rules(), step.random())];
}

}  // namespace qi::board
