#pragma once

#include <filesystem>

#include "core/refusal.hpp"
#include "isles/trials/content.hpp"

namespace qi::formats {

// Reads content/trials. A refusal names the file at fault.
Result<isles::trials::Content> load_trials(const std::filesystem::path& folder);

}  // namespace qi::formats
