#pragma once

#include <optional>
#include <string>

#include "sets/tables/table.hpp"

namespace qi::sets {

struct Layout {
  Mapping mapping;
  std::optional<Phrase> doubt;
  bool is_sure = false;  // Its keys name its choices, or its heading says what it is.
};

// Works out which column is which. Headings help where they are understood, but the evidence that
// decides is that one column, read in one way, names a choice in row after row.
Layout find_layout(const Table& table);

}  // namespace qi::sets
