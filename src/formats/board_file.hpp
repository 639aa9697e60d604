#pragma once

#include <string_view>

#include "board/board.hpp"
#include "core/refusal.hpp"

namespace qi::formats {

// Reads a JSON board file, or refuses it and names the tile at fault.
Result<board::Board> read_board_file(std::string_view bytes);

}  // namespace qi::formats
