#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace qi::app {

// The command line of `simulate board`, as it was typed.
struct SimulateOptions {
  int games = 100;
  std::uint64_t seed = 1;
  std::string pace = "turns";
  std::string mode = "ffa";
  std::string quiz = "normal";
  int minutes = 0;
  int questions = 60;
  std::string board;
  std::vector<std::string> crews;
  bool json = false;
};

// Plays the games and prints what happened.
Result<> simulate_board(const SimulateOptions& options);

}  // namespace qi::app
