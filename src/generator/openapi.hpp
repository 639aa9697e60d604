#pragma once

#include <string>

#include "generator/typescript.hpp"

namespace qi::generator {

// Every route, as an OpenAPI 3.1 file. Its schemas have the names that `types` gave them.
std::string openapi_file(const TypeScript& types);

}  // namespace qi::generator
