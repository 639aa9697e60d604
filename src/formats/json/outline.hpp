#pragma once

#include <cstdint>
#include <vector>

namespace qi::formats {

// The hash of one part of a value. Those of its own parts follow it.
struct Print {
  std::uint64_t hash : 44 = 0;  // Zero if it is absent.
  std::uint64_t size : 20 = 1;  // With those that follow.
};

// Enough of a value to tell what changes in it, in a tenth of the memory.
using Outline = std::vector<Print>;

}  // namespace qi::formats
