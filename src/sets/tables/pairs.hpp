#pragma once

#include <optional>
#include <string_view>

#include "sets/tables/table.hpp"

namespace qi::sets {

// A list of terms, each parted from its meaning by the first mark of one kind. The meaning is
// prose, which may hold commas and more such marks. Gives nothing if the lines are not like that.
std::optional<Table> read_pairs(std::string_view text);

}  // namespace qi::sets
