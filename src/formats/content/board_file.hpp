#pragma once

#include <string_view>

#include "board/plan.hpp"
#include "core/refusal.hpp"

namespace qi::formats {

// A board file, whatever the faults in its design.
Result<board::Plan> read_plan(std::string_view bytes);

// Reads a JSON board file, or refuses it and names the tile at fault.
Result<board::Board> read_board_file(std::string_view bytes);

}  // namespace qi::formats
