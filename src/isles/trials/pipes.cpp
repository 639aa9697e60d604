#include "isles/trials/pipes.hpp"

#include <algorithm>
#include <array>

namespace qi::isles::trials {

// Each pipe has two ends, so the energy can neither branch nor come round to a pipe again.
Energy flow(const Pipework& pipework, std::span<const int> turns) {
  constexpr int west = 3;
  constexpr std::array eastwards{0, 1, 0, -1};
  constexpr std::array southwards{-1, 0, 1, 0};
  Energy energy;
  if (turns.size() != pipework.turns.size()) return energy;
  const int rows = static_cast<int>(turns.size()) / pipework.columns;
  int column = 0;
  int row = pipework.source_row;
  int from = west;
  while (column >= 0 && column < pipework.columns && row >= 0 && row < rows) {
    const int place = row * pipework.columns + column;
    const int first = turns[place] & 3;
    const int second = (first + 1) & 3;
    if (std::ranges::count(pipework.broken, place) > 0 || (from != first && from != second)) break;
    energy.lit.push_back(place);
    const int to = from == first ? second : first;
    column += eastwards[to];
    row += southwards[to];
    from = (to + 2) & 3;
  }
  energy.at_door = column == pipework.columns && row == pipework.door_row;
  return energy;
}

}  // namespace qi::isles::trials
