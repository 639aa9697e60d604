#pragma once

#include <optional>
#include <string>

#include "sets/tables/table.hpp"

namespace qi::sets {

// The question in one row of a table. A template's empty row, or the heading again, holds none.
std::optional<Candidate> read_row(const Row& row, const Row& heading, const Mapping& mapping,
                                  Phrase where, const FindPicture& find);

}  // namespace qi::sets
