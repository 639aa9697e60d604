#pragma once

#include <span>
#include <vector>

namespace qi::isles::trials {

// The lock of the temple: a grid of curved pipes, row by row. Energy comes in on the left and must
// leave on the right. A pipe with no turns joins north and east, and turns go clockwise.
struct Pipework {
  int columns = 0;
  int source_row = 0;
  int door_row = 0;
  std::vector<int> turns;   // As they are found.
  std::vector<int> broken;  // The places that have no pipe.
};

struct Energy {
  std::vector<int> lit;  // The pipes that it runs through, from the source on.
  bool at_door = false;
};

Energy flow(const Pipework& pipework, std::span<const int> turns);

}  // namespace qi::isles::trials
