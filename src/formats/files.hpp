#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <string>

#include "core/refusal.hpp"

namespace qi::formats {

constexpr std::size_t largest_file = std::size_t{100} * 1024 * 1024;

// A pipe has no size to ask for, so it is read until it passes the limit.
inline Result<std::string> read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file || is_directory(path))
    return refuse(Cause::not_found, "Cannot read " + path.string() + ".");
  const std::size_t size = is_regular_file(path) ? file_size(path) : 0;
  std::string bytes;
  if (size <= largest_file) bytes.reserve(size);
  std::array<char, 65'536> piece{};
  while (file && size <= largest_file && bytes.size() <= largest_file) {
    bytes.append(piece.data(), file.read(piece.data(), piece.size()).gcount());
  }
  if (file || bytes.size() > largest_file)
    return refuse(Cause::too_large, "The file is larger than 100 MB.");
  return bytes;
}

// Replaces a file whole, or leaves it as it was.
inline Result<> write_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path draft = path.string() + ".new";
  std::error_code error;
  const bool written = (std::ofstream(draft, std::ios::binary) << bytes << std::flush).good();
  if (written) std::filesystem::rename(draft, path, error);
  if (written && !error) return {};
  return refuse(Cause::cannot_save, "Cannot write " + path.string() + ".");
}

}  // namespace qi::formats
