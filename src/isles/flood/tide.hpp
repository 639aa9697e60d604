#pragma once

#include <boost/describe/enum.hpp>
#include <string>
#include <vector>

// Rising Tide: a pupil shapes the land against a rising sea. This is what a play sends and leaves.
namespace qi::isles::flood {

BOOST_DEFINE_ENUM_CLASS(Future, underwater, nature, industrial, floating)
BOOST_DEFINE_ENUM_CLASS(Tool, raise, lower, dam, forest, mangrove, concrete)

// One touch of a brush, made after the water has moved `tick` times.
struct Dab {
  int tick = 0;
  Tool tool = Tool::raise;
  int column = 0;
  int row = 0;
};

// A map as a play left it, with a text for each row and a character for each cell.
struct Town {
  Future future = Future::underwater;
  int dry_percent = 0;
  // The first letter of the cover's name, as a capital where the cell is flooded.
  std::vector<std::string> covers;
  // From 0 to 9: the water's depth where the cell is flooded, and else the land's height.
  std::vector<std::string> shades;
};

}  // namespace qi::isles::flood
