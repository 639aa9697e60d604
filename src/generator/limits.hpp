#pragma once

#include <string>

namespace qi::generator {

// The server's limits that the pages show or keep to, as TypeScript constants.
std::string limits_text();

}  // namespace qi::generator
