#include "board/bot.hpp"

#include <algorithm>

#include "board/combat.hpp"
#include "board/mood.hpp"
#include "mind/tree.hpp"

namespace qi::board {
namespace {

// Weighs one crew's options. A worth is roughly in points at the first milestone. `daring` is
// 1 for a crew that seeks danger, -1 for one that shuns it and otherwise 0.
class Appraisal {
 public:
  Appraisal(const Game& game, Rules rules, PieceId id, double daring = 0)
      : daring_(daring),
        game_(game),
        rules_(rules),
        crew_(game.piece(id)),
        bonuses_(total(crew_.buffs)),
        home_(rules.board.homes[index(id)]) {}

  double operator()(Roll) const { return 0; }
  double operator()(WalkOn) const { return game_.walk.steps_left > 0 ? 1 : 0; }

  double operator()(StopHome) const {
    if (can_win_trophy()) return 20;
    return crew_.health * 2 <= crew_.max_health ? 2 - (2 * daring_) : 0;
  }

  double operator()(Go go) const {
    const std::vector<TileId> ahead = tiles_ahead(rules_.board, go.to, game_.walk.steps_left);
    const bool lands = std::ssize(ahead) == game_.walk.steps_left;
    const double worth = lands ? tile_worth(rules_.board.tile(ahead.back()).type) : 0;
    return worth - distance_cost(go.to);
  }

  // A step is worth about its share of a lap, once the crew has the points for a trophy.
  double operator()(const Route& route) const {
    const double points = (route.points.low + route.points.high +
                           (daring_ * (route.points.high - route.points.low) / 2)) /
                          2 / game_.scale;
    if (route.aim == Aim::trophy) return points + ((*this)(StopHome{}) * game_.milestone);
    const bool counted = route.tile_type == TileType::gain || route.tile_type == TileType::lose;
    const double fight = route.aim == Aim::boss ? 4 * (*this)(Fight{game_.boss()}) : 0;
    const double rivals = route.rivals.empty() ? 0 : 3 * daring_;
    return points + fight + rivals + (counted ? 0 : tile_worth(route.tile_type)) -
           (0.5 * route.spare_steps) - ((can_win_trophy() ? 0.8 : 0.4) * route.steps_home);
  }

  // Hurting the boss is the whole aim of Co-op. A rival is worth fighting if it is the weaker.
  double operator()(Fight fight) const {
    const Piece& foe = game_.piece(fight.target);
    if (fight.target == game_.boss())
      return crew_.health + bonuses_.defence + (2 * daring_) >= 3 ? 5 : -1;
    const Bonuses theirs = total(foe.buffs);
    return 1.5 + (3 * daring_) + (crew_.health + bonuses_.attack + bonuses_.defence) -
           (foe.health + theirs.attack + theirs.defence);
  }

  double operator()(Heal heal) const {
    const Piece& ally = game_.piece(heal.target);
    return std::min(rules_.tuning.heal, ally.max_health - ally.health) - 0.5;
  }

  // Tries all six rolls. A knock-out costs more than its damage.
  double operator()(Brace brace) const {
    const int attack = game_.exchange.value().attack.value();
    const int bonus = brace.stance == Stance::evade ? bonuses_.evade : bonuses_.defence;
    double worth = brace.stance == Stance::evade ? 4 * daring_ : 0;
    for (int die = 1; die <= 6; ++die) {
      const int damage = resolve(attack, brace.stance, die + bonus);
      worth -= damage >= crew_.health ? crew_.health + 6 : damage;
    }
    return worth;
  }

  double operator()(Upgrade upgrade) const {
    if (upgrade.stat == BuffKind::attack) return 3 - bonuses_.attack;
    return upgrade.stat == BuffKind::defence ? -bonuses_.defence : -bonuses_.evade - 4;
  }

 private:
  [[nodiscard]] bool can_win_trophy() const { return rules_.tuning.can_win_trophy(game_, crew_); }

  [[nodiscard]] double distance_cost(TileId from) const {
    return (can_win_trophy() ? 3 : 0.5) * steps_from(rules_.board, from)[index(home_)];
  }

  [[nodiscard]] double tile_worth(TileType type) const {
    switch (type) {
      case TileType::gain:
        return 3.0 * bonuses_.points_factor;
      case TileType::lose:
        return -3;
      case TileType::trap:
        return (crew_.health <= rules_.tuning.trap_damage.high ? -8 : -2) * (1 - daring_ / 2);
      case TileType::quiz:
      case TileType::reroll:
        return 1.5;
      case TileType::home:
        return crew_.health < crew_.max_health ? 1 : 0;
      case TileType::normal:
      case TileType::portal:
        return 0;
    }
    std::unreachable();
  }

  double daring_;
  const Game& game_;
  Rules rules_;
  const Piece& crew_;
  Bonuses bonuses_;
  TileId home_;
};

double daring_of(const Game& game, Rules rules, PieceId crew, Random& random) {
  using Node = mind::Node<double>;
  const auto be = [](mind::Traits traits, double level) {
    return Node::action(traits, [level](double& daring, const mind::Thought&) {
      daring = level;
      return mind::Status::success;
    });
  };
  const auto& [bold, steady, careful] = rules.tuning.minds.approaches;
  const mind::Emotions emotions = emotions_of(game, rules.tuning.minds, crew);
  double daring = 0;
  Node::emotional_selector({be(bold, 1), be(steady, 0), be(careful, -1)})
      .tick(daring, {emotions, random, game.round});
  return daring;
}

int best_route(const Offer& offer, const Game& game, Rules rules, double daring) {
  const Appraisal appraisal(game, rules, offer.crew, daring);
  return static_cast<int>(std::ranges::max_element(offer.routes, {}, appraisal) -
                          offer.routes.begin());
}

std::size_t best_choice(const Game& game, Rules rules, double daring, Random& random) {
  const Appraisal appraisal(game, rules, game.decision.value().crew, daring);
  std::vector<double> worths;
  for (const Option& option : options(game, rules.board)) {
    // The nudge is too small to do more than settle ties.
    worths.push_back(std::visit(appraisal, option) + (random.between(0, 999) * 1e-4));
  }
  return static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin());
}

}  // namespace

double worth_of(const Route& route, const Game& game, Rules rules, PieceId crew) {
  return Appraisal(game, rules, crew)(route);
}

int sensible_route(const Offer& offer, const Game& game, Rules rules) {
  return best_route(offer, game, rules, 0);
}

std::size_t sensible_choice(const Game& game, Rules rules, Random& random) {
  return best_choice(game, rules, 0, random);
}

std::size_t bot_choice(const Game& game, Rules rules, Random& random) {
  const double daring = daring_of(game, rules, game.decision.value().crew, random);
  return best_choice(game, rules, daring, random);
}

// A steady bot waits to see the attack before it picks a stance.
RouteChoice bot_route(const Offer& offer, const Game& game, Rules rules, Random& random) {
  const double daring = daring_of(game, rules, offer.crew, random);
  RouteChoice choice{.route = best_route(offer, game, rules, daring)};
  if (offer.fight_can_come && daring != 0)
    choice.stance = daring > 0 ? Stance::evade : Stance::defend;
  return choice;
}

}  // namespace qi::board
