#pragma once

#include "isles/trials/visit.hpp"

// The arguments of the page's calls, each of which takes one value.
namespace qi::isles::trials {

struct Landfall {
  Atlas atlas;
  std::optional<Race> race;
};

struct Kept {
  std::vector<Course> courses;
  std::vector<std::string> finds;
};

struct Strides {
  walk::WalkInput input;
  int ticks = 0;
};

struct SightLine {
  walk::Xyz from;
  walk::Xyz to;
  double margin = 0;
};

}  // namespace qi::isles::trials
