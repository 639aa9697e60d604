#pragma once

#include <string>

#include "core/refusal.hpp"

namespace qi::app {

// The command line of `simulate flood`, as it was typed.
struct FloodOptions {
  std::string map;
  double seconds = 0;
  bool json = false;
};

// Lets a map's water run and prints how deep it ends up.
Result<> simulate_flood(const FloodOptions& options);

}  // namespace qi::app
