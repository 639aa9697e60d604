#pragma once

#include <span>
#include <string>

#include "core/refusal.hpp"
#include "sets/reading/harvest.hpp"

namespace qi::sets {

// How a list of pairs is asked.
struct Asking {
  bool reversed = false;
  bool with_choices = false;  // Drawn from the other pairs.
};

// Tells a file's format from its content, and reads all that can be played. It refuses only a file
// that is past a limit, damaged, or of no known format.
Result<Harvest> import_questions(std::string bytes, std::span<const TableChoice> chosen = {},
                                 Asking asking = {});

}  // namespace qi::sets
