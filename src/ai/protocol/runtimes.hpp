#pragma once

#include <filesystem>
#include <vector>

#include "ai/protocol/models.hpp"
#include "ai/protocol/setting.hpp"

// They are looked for each time, so one that has just been installed is found with no restart.
namespace qi::ai {

// In the order to try them. The teacher's own can use their GPU, so the bundled one is last.
std::vector<std::filesystem::path> ollama_programs();

std::vector<Runtime> missing_runtimes();

// Where Ollama keeps its files, and those that it takes for models.
std::filesystem::path ollama_home(const Setting& setting);
std::filesystem::path blobs_in(const std::filesystem::path& home);

}  // namespace qi::ai
