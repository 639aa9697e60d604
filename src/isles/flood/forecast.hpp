#pragma once

#include <vector>

#include "isles/flood/shaping.hpp"

namespace qi::isles::flood {

// A quick guess at how a play will end if nothing more is built. It decides nothing.
struct Forecast {
  Future future = Future::underwater;
  // The cells on the ridge between the sea and the town that the sea is going to top.
  std::vector<int> gaps;
};

Forecast forecast(const Shaping& shaping);

}  // namespace qi::isles::flood
