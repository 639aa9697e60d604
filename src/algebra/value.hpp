#pragma once

#include "algebra/syntax.hpp"

namespace qi::algebra {

// Of digits with perhaps a point. Too many give infinity.
double value_of(std::string_view digits);

// Whether the two have the same value wherever both have one, as seen at a fixed set of points.
// "e" and "π" are the constants. Capitals matter only if the key uses both forms of a letter.
bool is_equal(const Expression& key, const Expression& given);

}  // namespace qi::algebra
