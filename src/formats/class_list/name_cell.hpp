#pragma once

#include <string>
#include <string_view>

namespace qi::formats {

// A cell without its bullet, numbering, address, dates or remarks. "Ruiz, Ana" is "Ana Ruiz".
std::string name_in(std::string_view cell);

// Whether a text is written as names are, with capitals where its script has them and no digits.
bool is_written_as_name(std::string_view text);

}  // namespace qi::formats
