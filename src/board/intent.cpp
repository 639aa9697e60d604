#include "board/intent.hpp"

#include <algorithm>
#include <utility>

#include "board/boss.hpp"
#include "board/mood.hpp"
#include "mind/tree.hpp"

namespace qi::board {
namespace {

using mind::Status;

struct Scheming {
  std::optional<PieceId> leader;
  std::optional<TileId> fork;
  Intent intent;
};
using Node = mind::Node<Scheming>;

std::optional<PieceId> leader_of(const Game& game) {
  const std::vector<PieceId> crews = standing_crews(game);
  if (crews.empty()) return std::nullopt;
  return std::ranges::max(crews, {}, [&](PieceId crew) {
    return std::pair(game.piece(crew).trophies, game.piece(crew).points);
  });
}

// The next fork that a crew comes to, of those that the boss can stay on.
std::optional<TileId> fork_ahead(const Board& board, TileId from) {
  const std::vector<int> steps = steps_from(board, from);
  std::optional<TileId> nearest;
  for (const TileId id : ids<TileId>(board.tiles.size())) {
    const Tile& tile = board.tile(id);
    const bool moves_it_on = tile.type == TileType::portal || tile.type == TileType::reroll;
    if (tile.links.size() < 2 || moves_it_on || id == from) continue;
    if (!nearest || steps[index(id)] < steps[index(*nearest)]) nearest = id;
  }
  return nearest;
}

Node adopt(Tactic tactic, mind::Traits traits) {
  return Node::action(traits, [tactic](Scheming& scheming, const mind::Thought&) {
    scheming.intent.tactic = tactic;
    if (tactic == Tactic::stalk) scheming.intent.quarry = scheming.leader;
    if (tactic == Tactic::guard) scheming.intent.post = scheming.fork;
    return Status::success;
  });
}

Node boss_tree(const Minds& minds) {
  const Node has_leader = Node::condition([](const Scheming& it) { return it.leader.has_value(); });
  const Node has_fork = Node::condition([](const Scheming& it) { return it.fork.has_value(); });
  return Node::emotional_selector({
      adopt(Tactic::hunt, minds.approaches.bold),
      Node::sequence({has_leader, adopt(Tactic::stalk, minds.approaches.steady)}),
      Node::sequence({has_fork, adopt(Tactic::guard, minds.guarding)}),
      adopt(Tactic::retreat, minds.approaches.careful),
  });
}

}  // namespace

void resolve_boss(Step& step) {
  const Game& game = step.game();
  if (game.mode != GameMode::coop) return;
  const mind::Emotions emotions = emotions_of(game, step.tuning().minds, game.boss());
  Scheming scheming{.leader = leader_of(game), .intent = {.feeling = emotions.feeling()}};
  if (scheming.leader) scheming.fork = fork_ahead(step.board(), game.piece(*scheming.leader).tile);
  boss_tree(step.tuning().minds).tick(scheming, {emotions, step.random(), game.round});
  step.emit(BossResolved{scheming.intent});
}

}  // namespace qi::board
