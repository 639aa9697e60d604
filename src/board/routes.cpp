#include "board/routes.hpp"

#include <algorithm>

#include "board/bot.hpp"

namespace qi::board {
namespace {

using Path = std::vector<TileId>;

TileId last_tile(const Path& path) {
  return path.back();
}

TileId end_of(const Route& route) {
  return route.path.back();
}

// Every way to take one more step. Of those that meet on a tile, only one is kept.
std::vector<Path> step_on(const Board& board, TileId start, const std::vector<Path>& paths) {
  std::vector<Path> longer;
  for (const Path& path : paths) {
    for (const Link link : board.tile(path.empty() ? start : path.back()).links) {
      if (std::ranges::contains(longer, link.to, last_tile)) continue;
      longer.emplace_back(path).push_back(link.to);
    }
  }
  return longer;
}

}  // namespace

std::vector<Route> routes_for(const Game& game, Rules rules, PieceId crew, int steps) {
  const Piece& piece = game.piece(crew);
  const TileId home = rules.board.homes[index(crew)];
  const auto aim_at = [&](TileId tile) {
    if (tile == home && rules.tuning.can_win_trophy(piece)) return Aim::trophy;
    const bool at_boss = game.mode == GameMode::coop && tile == game.piece(game.boss()).tile;
    return at_boss ? Aim::boss : Aim::tile;
  };
  const auto is_worth_stopping = [&](TileId tile) {
    return tile != piece.tile &&
           (aim_at(tile) != Aim::tile || (tile == home && piece.health < piece.max_health));
  };

  std::vector<Route> routes;
  std::vector<Path> paths(1);
  for (int left = steps - 1; left >= 0; --left) {
    paths = step_on(rules.board, piece.tile, paths);
    for (const Path& path : paths) {
      const TileId end = path.back();
      if (left > 0 && !is_worth_stopping(end)) continue;
      if (std::ranges::contains(routes, end, end_of)) continue;
      routes.push_back({path, rules.board.tile(end).type, aim_at(end), {}});
    }
  }
  // Those that are kept stay in the order they were found, which gives no hint of the best.
  while (std::ssize(routes) > rules.tuning.together.most_routes) {
    routes.erase(std::ranges::min_element(
        routes, {}, [&](const Route& route) { return worth_of(route, game, rules, crew); }));
  }
  return routes;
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
