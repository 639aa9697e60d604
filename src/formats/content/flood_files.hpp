#pragma once

#include <filesystem>
#include <string_view>

#include "core/refusal.hpp"
#include "isles/flood/content.hpp"

namespace qi::formats {

constexpr std::size_t most_map_cells = 250'000;

// Refuses a map that is ragged, too large or has an unknown cover, saying where.
Result<isles::flood::FloodMap> read_flood_map(std::string_view bytes);

// Reads content/flood. A scene that lacks its spawn, its portal or a dialogue is refused by name.
Result<isles::flood::Content> load_flood(const std::filesystem::path& folder);

}  // namespace qi::formats
