#pragma once

#include <filesystem>
#include <vector>

#include "ai/protocol/models.hpp"
#include "ai/protocol/setting.hpp"

// They are looked for each time, so one that has just been installed is found with no restart.
namespace qi::ai {

// In the order to try them. The teacher's own can use their GPU, so the bundled one is last.
std::vector<std::filesystem::path> ollama_programs();

// The bundled Ollama has no code for graphics cards, so this is 0 where it is the one to be used.
std::int64_t usable_graphics_memory();

std::vector<Runtime> missing_runtimes();

// Where Ollama keeps its files, and those that it takes for models.
std::filesystem::path ollama_home(const Setting& setting);
std::filesystem::path blobs_in(const std::filesystem::path& home);

}  // namespace qi::ai
