#pragma once

#include <string>
#include <vector>

#include "isles/trials/course.hpp"

namespace qi::isles::trials {

struct Gear {
  bool door = false;    // The temple is open.
  bool mended = false;  // The staff has its missing piece.
  int glide_ticks = 0;  // In each flight.
};

// All that is needed to play an attempt again. It begins at rest, some time before the start is
// crossed, and ends at the goal.
struct Run {
  std::string course;
  std::string version;  // Of the level.
  walk::Xyz from;
  Gear gear;
  // Each is [ticks, stick x, stick z, buttons], where jump is 1 and vault is 2.
  std::vector<std::vector<int>> inputs;
  int ms = 0;  // As claimed.
};

struct Finish {
  int ms = 0;
  Ghost ghost;
};

}  // namespace qi::isles::trials
