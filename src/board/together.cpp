#include "board/together.hpp"

#include <algorithm>

#include "board/bot.hpp"
#include "board/combat.hpp"
#include "board/effects.hpp"
#include "board/ending.hpp"
#include "board/moving.hpp"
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

// In hundredths of a point, along straight lines between the entries of the table.
int hundredths_for(int percent, const std::vector<int>& table) {
  const int spans = static_cast<int>(table.size()) - 1;
  const int below = std::min(percent * spans / 100, spans - 1);
  const int along = (percent * spans) - (below * 100);
  return (table[below] * (100 - along)) + (table[below + 1] * along);
}

void pay(Step& step, PieceId crew, Share share) {
  const TogetherTuning& tuning = step.tuning().together;
  const int multiplier = step.tuning().multiplier_percent(step.game().milestone);
  const bool raised = step.piece(crew).stakes_raised;
  const int hundredths =
      hundredths_for(share.percent, tuning.points_by_share) * (raised ? tuning.stakes_factor : 1);
  const int points = percent_of(1, percent_of(hundredths, multiplier));
  if (points > 0) change_points(step, crew, points, PointsCause::quiz);
  if (share.buzzes > 0) {
    const int bonus = percent_of(share.buzzes * tuning.buzz_points, multiplier);
    change_points(step, crew, bonus, PointsCause::buzz);
  }
  if (raised) step.emit(StakesChanged{crew, false});
}

}  // namespace

void set_pace(Step& step, SetPace set) {
  const Game& game = step.game();
  const TogetherTuning& tuning = step.tuning().together;
  if (set.pace == Pace::turns) return step.emit(PaceSet{Pace::turns, 0, {}});
  PaceSet event{Pace::together, tuning.trophy_bonus, {}};
  if (game.mode == GameMode::coop) {
    const int for_ten_rounds = tuning.boss_health.at(game.crew_count() - fewest_crews);
    event.boss_health = std::max(1, for_ten_rounds * set.rounds / 10);
  }
  step.emit(event);
}

void settle_shares(Step& step, std::span<const Share> shares) {
  const Game& game = step.game();
  const TogetherTuning& tuning = step.tuning().together;
  step.emit(QuizSettled{});
  int percents = 0;
  for (const PieceId crew : game.crews()) {
    pay(step, crew, shares[index(crew)]);
    percents += shares[index(crew)].percent;
  }
  for (const PieceId crew : game.crews()) {
    const auto reward = reward_for(shares[index(crew)].percent, tuning.rewards);
    if (reward) grant_reward(step, crew, *reward);
  }
  if (game.mode != GameMode::coop) return;
  hurt(step, game.boss(), percent_of(tuning.strike, percents), HealthCause::strike);
  if (!game.piece(game.boss()).standing()) step.emit(GameEnded{judge(game, EndCause::boss_beaten)});
}

void roll_together(Step& step) {
  const Game& game = step.game();
  std::vector<Offer> offers;
  for (const PieceId crew : game.crews()) {
    if (!game.piece(crew).standing()) continue;
    roll_to_move(step, crew);
    offers.push_back({crew, routes_for(game, step.rules(), crew, game.walk.steps_left)});
  }
  if (offers.empty()) return step.emit(PhaseEntered{Phase::turn_end});
  foresee_fights(offers, game, step.rules());
  step.emit(RoutesOffered{std::move(offers)});
}

void take_routes(Step& step, std::span<const RouteChoice> choices) {
  const std::vector<Offer> offers = step.game().offers;
  Events walks;
  for (const auto [offer, choice] : std::views::zip(offers, choices)) {
    const int route = choice.route.value_or(sensible_route(offer, step.game(), step.rules()));
    walks.emplace_back(Walked{offer.crew, offer.routes[route].path, 0});
    step.emit(RouteTaken{offer.crew, choice.stance});
  }
  for (Event& walk : walks) step.emit(std::move(walk));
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
