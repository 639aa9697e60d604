#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace qi::app {

// The command line of `simulate duel`, as it was typed.
struct DuelOptions {
  int games = 100;
  std::uint64_t seed = 1;
  std::vector<std::string> mages;
  bool json = false;
};

// Plays bot against bot and prints who won.
Result<> simulate_duel(const DuelOptions& options);

}  // namespace qi::app
