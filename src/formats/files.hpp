#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "core/refusal.hpp"

namespace qi::formats {

inline Result<std::string> read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path)) {
    return refuse(Cause::not_found, "Cannot read " + path.string() + ".");
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

}  // namespace qi::formats
