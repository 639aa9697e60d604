#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace qi::generator {

// The text of every generated file, by its path in the project.
std::map<std::filesystem::path, std::string> generated_files();

}  // namespace qi::generator
