#pragma once

#include <span>
#include <string>

#include "core/refusal.hpp"
#include "sets/reading/harvest.hpp"

namespace qi::sets {

// Tells a file's format from its content, and reads all that can be played. It refuses only a file
// that is past a limit, damaged, or of no known format.
Result<Harvest> import_questions(std::string bytes, std::span<const TableChoice> chosen = {});

}  // namespace qi::sets
