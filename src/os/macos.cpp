#include <crt_externs.h>
#include <mach-o/dyld.h>

#include <array>

#include "os/os.hpp"
#include "os/posix.hpp"
#include "os/system.hpp"

namespace qi::os {

System this_system() {
  return System::macos;
}

std::vector<std::filesystem::path> installed_ollamas() {
  return programs_called(
      "ollama", ':',
      {"/Applications/Ollama.app/Contents/Resources", "/opt/homebrew/bin", "/usr/local/bin"});
}

std::filesystem::path this_program() {
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data());
}

std::filesystem::path data_home() {
  return std::filesystem::path(variable("HOME")) / "Library/Application Support";
}

// macOS makes room by compressing and swapping.
Memory memory() {
  return {physical_memory(), physical_memory()};
}

// Apple's own processors share their memory with their graphics, which may have two thirds of it.
std::int64_t graphics_memory() {
#ifdef __aarch64__
  return physical_memory() / 3 * 2;
#else
  return 0;
#endif
}

std::int64_t resident_memory() {
  return 0;
}

void open_in_browser(const std::string& url) {
  if (variable("SSH_CONNECTION").empty()) open_with("open", url, *_NSGetEnviron());
}

}  // namespace qi::os
