#pragma once

#include <string_view>
#include <vector>

namespace qi::quiz {

// Every value that typed text could mean: none for "seven", one for "3,5" or "1 000.5", and two
// for "1,500", whose comma may mark thousands or decimals. A lone point always marks decimals.
std::vector<double> readings(std::string_view text);

}  // namespace qi::quiz
