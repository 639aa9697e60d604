#pragma once

#include <optional>
#include <string>

#include "sets/tables/table.hpp"

namespace qi::sets {

// The question in one row of a table. A template's empty row, or the heading again, holds none.
std::optional<Candidate> read_row(const Row& row, const Row& heading, const Mapping& mapping,
                                  Phrase where, const FindPicture& find);

// A question whose answer is typed, with no text yet. It is a number, or true or false, if its
// answers are.
Candidate read_typed_answers(const std::vector<std::string>& answers, Phrase where);

}  // namespace qi::sets
