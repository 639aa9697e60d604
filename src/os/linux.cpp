#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <fstream>

#include "os/os.hpp"
#include "os/posix.hpp"
#include "os/system.hpp"

namespace qi::os {
namespace {

// NVIDIA's driver tells this only through its own library, whose functions return 0 if they work.
std::int64_t nvidia_memory() {
  void* const library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  if (library == nullptr) return 0;
  const auto call = [library]<class... Arguments>(const char* name, Arguments... arguments) {
    const auto function = std::bit_cast<int (*)(Arguments...)>(dlsym(library, name));
    return function != nullptr && function(arguments...) == 0;
  };
  if (!call("nvmlInit_v2")) return 0;
  void* card = nullptr;
  std::array<std::int64_t, 3> total_free_used{};
  if (call("nvmlDeviceGetHandleByIndex_v2", 0U, &card))
    call("nvmlDeviceGetMemoryInfo", card, total_free_used.data());
  call("nvmlShutdown");
  return total_free_used.front();
}

}  // namespace

std::int64_t graphics_memory() {
  std::int64_t most = nvidia_memory();
  std::error_code none;
  for (const auto& card : std::filesystem::directory_iterator("/sys/class/drm", none)) {
    std::int64_t amd_memory = 0;
    std::ifstream(card.path() / "device/mem_info_vram_total") >> amd_memory;
    most = std::max(most, amd_memory);
  }
  return most;
}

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
