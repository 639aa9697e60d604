#pragma once

#include <span>

#include "sets/worksheets/draft.hpp"

namespace qi::sets {

// Finds the keys that have no label and no mark: after the question mark, on the next line, or as
// a letter in brackets. One such could be anything, so they count only if most questions have one.
// Returns whether they do.
bool take_implied_keys(std::span<Draft> drafts);

}  // namespace qi::sets
