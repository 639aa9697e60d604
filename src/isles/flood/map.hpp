#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

namespace qi::isles::flood {

BOOST_DEFINE_ENUM_CLASS(Cover, grass, forest, mangrove, concrete, town, dam)

// A list of rows.
template <class Value>
using Rows = std::vector<std::vector<Value>>;

// The cells whose water is held at a level, whatever flows in or out of them.
struct Sea {
  Rows<int> cells;     // Each is a column and a row.
  Rows<double> level;  // Each is a second and a height in metres, in order of time.
};

// A map as its file has it. Heights and depths are in metres, and its edges are walls.
struct FloodMap {
  double cell_m = 0;
  Rows<double> land;
  Rows<Cover> cover;
  std::optional<Rows<double>> depth;
  std::optional<Sea> sea;
};

}  // namespace qi::isles::flood
