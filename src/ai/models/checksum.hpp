#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/refusal.hpp"

namespace qi::ai {

std::string sha256_of_text(std::string_view text);

// `expected` is a SHA-256 or, for the small files that a hub keeps in Git, Git's id for the file.
bool has_checksum(const std::filesystem::path& file, std::string_view expected);

// A download leaves a list of its files' checksums in the model's folder, which travels with a
// copy.
struct FileChecksum {
  std::string path;
  std::string checksum;
};
constexpr const char* checksums_file = "checksums.json";

// Refuses a model with a file that is not as it was downloaded. One without a list passes.
Result<> check_files(const std::filesystem::path& folder);

std::unexpected<Refusal> damaged(const std::filesystem::path& file, std::string_view detail = {});

}  // namespace qi::ai
