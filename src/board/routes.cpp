#include "board/routes.hpp"

#include <algorithm>
#include <map>

#include "board/bot.hpp"
#include "board/powers.hpp"
#include "board/tiles.hpp"
#include "core/rounding.hpp"

namespace qi::board {
namespace {

using Path = std::vector<TileId>;

TileId last_tile(const Path& path) {
  return path.back();
}

TileId end_of(const Route& route) {
  return route.path.back();
}

// What a route offers that cannot be weighed against points or steps.
int lure_of(const Route& route, const Piece& crew) {
  if (route.aim != Aim::tile) return -static_cast<int>(route.aim);
  const TileType type = route.tile_type;
  const bool lures = type == TileType::quiz || type == TileType::portal ||
                     type == TileType::reroll ||
                     (type == TileType::home && crew.health < crew.max_health);
  return lures ? static_cast<int>(type) : 0;
}

bool is_as_good(const Route& one, const Route& other, const Piece& crew) {
  const int lure = lure_of(other, crew);
  return one.points.low >= other.points.low && one.points.high >= other.points.high &&
         one.steps_home <= other.steps_home && one.spare_steps <= other.spare_steps &&
         (one.tile_type != TileType::trap || other.tile_type == TileType::trap) &&
         (lure == 0 || lure == lure_of(one, crew));
}

// Works out every place where one crew's dice could take it.
class Survey {
 public:
  Survey(const Game& game, Rules rules, PieceId crew)
      : game_(game),
        rules_(rules),
        id_(crew),
        crew_(game.piece(crew)),
        home_(rules.board.homes[index(crew)]) {}

  // It walks `steps`, give or take its spare ones, and is paid for the pips that it keeps.
  void add(int steps, int kept_pips) {
    const int spare = std::min(crew_.spare_steps, rules_.tuning.together.most_spare_steps);
    for (int length = 1; length <= steps + spare; ++length) {
      for (const Path& path : paths_of(length)) {
        const bool stops = length < steps && is_worth_stopping(path.back());
        const int spent = stops ? 0 : std::abs(length - steps);
        if (spent <= spare) keep(route_along(path, kept_pips, spent));
      }
    }
  }

  std::vector<Route> best() && {
    std::vector<Route> kept;
    std::ranges::stable_sort(routes_, std::greater{},
                             [&](const Route& each) { return worth(each); });
    for (Route& route : routes_) {
      const auto beats = [&](const Route& other) { return is_as_good(other, route, crew_); };
      if (std::ranges::any_of(kept, beats)) continue;
      std::erase_if(kept, [&](const Route& other) { return is_as_good(route, other, crew_); });
      kept.push_back(std::move(route));
    }
    kept.resize(std::min<std::size_t>(kept.size(), rules_.tuning.together.most_routes));
    // The nearest comes first, which gives no hint of the best.
    std::ranges::sort(kept, {},
                      [](const Route& each) { return std::pair(each.path.size(), end_of(each)); });
    return kept;
  }

 private:
  [[nodiscard]] double worth(const Route& route) const {
    return worth_of(route, game_, rules_, id_);
  }

  [[nodiscard]] int finds_on(const Path& path, bool ends) const {
    const Haul haul = haul_along(game_, id_, path, ends);
    return haul.coins - (crew_.shields > 0 ? 0 : haul.snares);
  }

  // Of the ways that meet on a tile, only the richest is kept.
  const std::vector<Path>& paths_of(int length) {
    while (std::ssize(paths_) <= length) {
      std::vector<Path> longer;
      for (const Path& path : paths_.back()) {
        for (const Link link : rules_.board.tile(path.empty() ? crew_.tile : path.back()).links) {
          Path next = path;
          next.push_back(link.to);
          const auto met = std::ranges::find(longer, link.to, last_tile);
          if (met == longer.end()) {
            longer.push_back(std::move(next));
          } else if (finds_on(next, false) > finds_on(*met, false)) {
            *met = std::move(next);
          }
        }
      }
      paths_.push_back(std::move(longer));
    }
    return paths_[length];
  }

  [[nodiscard]] Aim aim_at(TileId tile) const {
    if (tile == home_ && rules_.tuning.can_win_trophy(game_, crew_)) return Aim::trophy;
    const bool at_boss = game_.mode == GameMode::coop && tile == game_.piece(game_.boss()).tile;
    return at_boss ? Aim::boss : Aim::tile;
  }

  [[nodiscard]] bool is_worth_stopping(TileId tile) const {
    return tile != crew_.tile &&
           (aim_at(tile) != Aim::tile || (tile == home_ && crew_.health < crew_.max_health));
  }

  // A crew that ends on its home without a trophy has a whole lap to go for the next.
  int steps_home(TileId end) {
    if (end == home_ && aim_at(end) == Aim::trophy) return 0;
    const auto [known, is_new] = steps_home_.try_emplace(end);
    if (!is_new) return known->second;
    const TileId from = end == home_ ? rules_.board.tile(end).links.front().to : end;
    return known->second = steps_from(rules_.board, from)[index(home_)] + (end == home_ ? 1 : 0);
  }

  Route route_along(const Path& path, int kept_pips, int spare_steps) {
    const Tuning& tuning = rules_.tuning;
    const TileId end = path.back();
    const int factor = total(crew_.buffs).points_factor;
    Route route{path, rules_.board.tile(end).type, aim_at(end)};
    route.kept = percent_of(tuning.points(game_, kept_pips), tuning.together.pip_percent) * factor;
    route.spare_steps = spare_steps;
    route.steps_home = steps_home(end);
    const int prize = route.aim == Aim::trophy ? trophy_prize(game_, tuning) : 0;
    const int sure = route.kept + finds_on(path, true) + prize;
    const Range stakes = tile_stakes(game_, tuning);
    const int low = tuning.points(game_, stakes.low);
    const int high = tuning.points(game_, stakes.high);
    route.points = {sure, sure};
    if (route.tile_type == TileType::gain)
      route.points = {sure + (low * factor), sure + (high * factor)};
    // Snares on the way use up a shield first.
    const int shields = crew_.shields - (haul_along(game_, id_, path, true).snares > 0 ? 1 : 0);
    if (route.tile_type == TileType::lose && shields <= 0) route.points = {sure - high, sure - low};
    return route;
  }

  void keep(Route route) {
    const auto same = std::ranges::find(routes_, end_of(route), end_of);
    if (same == routes_.end()) {
      routes_.push_back(std::move(route));
    } else if (worth(route) > worth(*same)) {
      *same = std::move(route);
    }
  }

  const Game& game_;
  Rules rules_;
  PieceId id_;
  const Piece& crew_;
  TileId home_;
  std::vector<std::vector<Path>> paths_{std::vector<Path>(1)};  // By length.
  std::map<TileId, int> steps_home_;
  std::vector<Route> routes_;
};

}  // namespace

std::vector<Route> routes_for(const Game& game, Rules rules, PieceId crew,
                              std::span<const int> dice) {
  Survey survey(game, rules, crew);
  for (unsigned walked = 1; walked < 1U << dice.size(); ++walked) {
    int steps = 0;
    int kept = 0;
    for (std::size_t die = 0; die < dice.size(); ++die) {
      ((walked >> die & 1U) != 0 ? steps : kept) += dice[die];
    }
    survey.add(steps, kept);
  }
  return std::move(survey).best();
}

void foresee_fights(std::vector<Offer>& offers, const Game& game, Rules rules) {
  std::vector<int> from_boss(rules.board.tiles.size(), unreachable);
  int boss_reach = 0;
  if (game.mode == GameMode::coop) {
    const Piece& boss = game.piece(game.boss());
    from_boss = steps_from(rules.board, boss.tile);
    boss_reach = 6 * (rules.tuning.boss.move_dice + total(boss.buffs).dice);
  }
  for (Offer& offer : offers) {
    for (Route& route : offer.routes) {
      for (const Offer& other : offers) {
        if (game.piece(other.crew).team != game.piece(offer.crew).team &&
            std::ranges::contains(other.routes, end_of(route), end_of)) {
          route.rivals.push_back(other.crew);
        }
      }
      if (!route.rivals.empty() || from_boss[index(end_of(route))] <= boss_reach) {
        offer.fight_can_come = true;
      }
    }
  }
}

}  // namespace qi::board
