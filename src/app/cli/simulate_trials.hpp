#pragma once

#include <string>

#include "core/refusal.hpp"

namespace qi::app {

// The command line of `simulate trials`, as it was typed.
struct TrialsOptions {
  std::string run;
  bool json = false;
};

// Plays a recorded run, and prints whether it reached the goal and in what time.
Result<> simulate_trials(const TrialsOptions& options);

}  // namespace qi::app
