#pragma once

#include <optional>
#include <string>
#include <vector>

#include "isles/walk/space.hpp"

// Trial Islands: a platformer with timed challenges, which pupils can also make.
namespace qi::isles::trials {

struct Best {
  std::string initials;
  int ms = 0;

  bool operator==(const Best&) const = default;
};

// Where a made start and goal came to rest.
struct Plan {
  walk::Xyz start;
  walk::Bearing forward;
  walk::Xyz goal;
  walk::Bearing approach;  // The way that the goal was carried.
};

// A challenge. Every point is on the ground.
struct Course {
  std::string id;
  walk::Xyz start;
  walk::Bearing forward;
  walk::Xyz goal;
  walk::Xyz warp;
  walk::Xyz board;
  std::vector<Best> records;  // Best first.
};

// A run from the start to the goal, as a path that outlives any change to the level. Each sample
// is four numbers: x, y and z in centimetres, then the gait.
struct Ghost {
  std::vector<int> path;
};
constexpr int ghost_samples_per_second = 10;

// The place that a time would take, from 0, if it is strictly better than one of the records.
std::optional<int> place_for(const Course& course, int ms);

// A time takes its place if it has one, and the last record drops off.
void enter(Course& course, Best best);

}  // namespace qi::isles::trials
