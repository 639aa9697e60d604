#include <unistd.h>

#include <fstream>

#include "os/os.hpp"
#include "os/posix.hpp"
#include "os/system.hpp"

namespace qi::os {

// Microsoft names itself in its kernels' versions.
System this_system() {
  std::string release;
  std::ifstream("/proc/sys/kernel/osrelease") >> release;
  const bool is_wsl = release.contains("icrosoft") || !variable("WSL_DISTRO_NAME").empty();
  return is_wsl ? System::wsl : System::linux;
}

std::vector<std::filesystem::path> installed_ollamas() {
  return programs_called("ollama", ':');
}

std::filesystem::path this_program() {
  return std::filesystem::canonical("/proc/self/exe");
}

std::filesystem::path data_home() {
  const std::filesystem::path chosen = variable("XDG_DATA_HOME");
  return chosen.empty() ? std::filesystem::path(variable("HOME")) / ".local/share" : chosen;
}

Memory memory() {
  Memory found{physical_memory(), physical_memory()};
  std::ifstream figures("/proc/meminfo");
  for (std::string word; figures >> word;) {
    if (word == "MemAvailable:" && figures >> found.free) found.free *= 1024;
  }
  return found;
}

std::int64_t resident_memory() {
  std::int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void open_in_browser(const std::string& url) {
  if (variable("DISPLAY").empty() && variable("WAYLAND_DISPLAY").empty()) return;
  open_with("xdg-open", url, environ);
}

}  // namespace qi::os
