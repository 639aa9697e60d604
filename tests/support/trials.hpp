#pragma once

#include <string_view>

#include "isles/trials/attempt.hpp"

namespace qi::test {

const isles::trials::Content& shipped_trials();
const isles::trials::Course& trial(std::string_view id);

// The stick that leads from one point to another. `push` is from 0 to 1.
isles::walk::WalkInput towards(isles::walk::Xyz from, isles::walk::Xyz to, double push = 1);

// Anything that fingers might do, a little more often on the move than not.
isles::walk::WalkInput random_input(Random& random);

// Follows a built-in course's marked way from its warp point, and returns the recording.
isles::trials::Run pilot(const isles::trials::Course& course, isles::trials::Gear gear,
                         double push);

struct Search {
  isles::trials::Gear gear;
  bool vaults = true;
  isles::walk::Xyz from;
  isles::walk::Xyz to;
  double radius = 1;
};

// Tries runs, jumps, glides and vaults in eight directions from every place that they lead to,
// through the real simulation. It says no only when no place is left.
bool can_reach(const Search& search);

}  // namespace qi::test
