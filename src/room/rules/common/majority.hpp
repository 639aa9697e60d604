#pragma once

#include <algorithm>
#include <map>
#include <ranges>
#include <vector>

#include "core/random.hpp"

namespace qi::room {

// The thing with the most votes. Chance settles a tie.
template <class Thing>
Thing most_voted(const std::map<Thing, int>& votes, Random& random) {
  const int most = std::ranges::max(std::views::values(votes));
  std::vector<Thing> leaders;
  for (const auto& [thing, count] : votes) {
    if (count == most) leaders.push_back(thing);
  }
  return random.pick(leaders);
}

}  // namespace qi::room
