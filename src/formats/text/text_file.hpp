#pragma once

#include <string>

#include "core/refusal.hpp"

namespace qi::formats {

// The text of a plain file as UTF-8, whatever it was saved in. Refuses a PDF or an Office file.
Result<std::string> read_text_file(std::string bytes);

}  // namespace qi::formats
