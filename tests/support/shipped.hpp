#pragma once

#include <filesystem>
#include <string>

#include "app/common/content.hpp"

namespace qi::test {

// The content that ships. Rules are tested with its numbers, which the rule book quotes.
const app::Content& shipped();

std::filesystem::path project_folder();

// Compares text with a committed file. With UPDATE_GOLDEN=1 it rewrites the file instead.
void expect_committed(const std::string& text, const std::filesystem::path& file);

}  // namespace qi::test
