#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"

namespace qi::formats {

// The names in a list pasted from a document or a spreadsheet. docs/files.md has the rules.
Result<std::vector<std::string>> read_class_list(std::string_view pasted);

}  // namespace qi::formats
