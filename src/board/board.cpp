#include "board/board.hpp"

namespace qi::board {

std::vector<int> steps_from(const Board& board, TileId start) {
  std::vector<int> steps(board.tiles.size(), unreachable);
  std::vector<TileId> queue;
  queue.reserve(board.tiles.size());
  queue.push_back(start);
  steps[index(start)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const TileId from = queue[next];
    for (const Link link : board.tile(from).links) {
      if (steps[index(link.to)] != unreachable) continue;
      steps[index(link.to)] = steps[index(from)] + 1;
      queue.push_back(link.to);
    }
  }
  return steps;
}

std::vector<TileId> tiles_ahead(const Board& board, TileId first, int steps) {
  std::vector<TileId> ahead{first};
  while (std::ssize(ahead) < steps && board.tile(ahead.back()).links.size() == 1) {
    ahead.push_back(board.tile(ahead.back()).links.front().to);
  }
  return ahead;
}

}  // namespace qi::board
