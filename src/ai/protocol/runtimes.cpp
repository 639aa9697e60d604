#include "ai/protocol/runtimes.hpp"

#include <algorithm>

#include "os/os.hpp"

namespace qi::ai {

namespace fs = std::filesystem;

std::vector<fs::path> ollama_programs() {
  std::vector<fs::path> places = os::installed_ollamas();
  places.push_back(os::bundled_program("ollama"));
  std::vector<fs::path> programs;
  for (const fs::path& place : places) {
    std::error_code error;
    const auto is_same = [&](const fs::path& other) { return equivalent(place, other, error); };
    if (exists(place, error) && std::ranges::none_of(programs, is_same)) programs.push_back(place);
  }
  return programs;
}

std::int64_t usable_graphics_memory() {
  const std::vector<fs::path> programs = ollama_programs();
  std::error_code none;
  if (!programs.empty() && equivalent(programs.front(), os::bundled_program("ollama"), none))
    return 0;
  static const std::int64_t bytes = os::graphics_memory();
  return bytes;
}

std::vector<Runtime> missing_runtimes() {
  std::vector<Runtime> missing;
  if (ollama_programs().empty()) missing.push_back(Runtime::ollama);
  if (os::lacks_visual_cpp()) missing.push_back(Runtime::visual_cpp);
  return missing;
}

fs::path ollama_home(const Setting& setting) {
  return fs::path(setting.data) / "ollama";
}

fs::path blobs_in(const fs::path& home) {
  return home / "models" / "blobs";
}

}  // namespace qi::ai
