#include "app/platform.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string_view>
#include <thread>

namespace qi::app {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// Containers, virtual machines and VPNs have addresses that no pupil can reach.
bool is_virtual(std::string_view interface) {
  constexpr std::array prefixes{"docker", "br-", "veth",      "virbr", "vmnet", "vbox",
                                "lxc",    "lxd", "podman",    "cni",   "tun",   "tap",
                                "utun",   "wg",  "tailscale", "zt"};
  return std::ranges::any_of(prefixes, [&](auto prefix) { return interface.starts_with(prefix); });
}

#ifdef __APPLE__
constexpr const char* opener = "open";

char** environment() {
  return *_NSGetEnviron();
}

bool has_desktop() {
  return variable("SSH_CONNECTION").empty();
}

std::filesystem::path program() {
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return path.data();
}

std::filesystem::path data_home() {
  return std::filesystem::path(variable("HOME")) / "Library/Application Support";
}
#else
constexpr const char* opener = "xdg-open";

char** environment() {
  return environ;
}

bool has_desktop() {
  return !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
}

std::filesystem::path program() {
  return "/proc/self/exe";
}

std::filesystem::path data_home() {
  const std::filesystem::path chosen = variable("XDG_DATA_HOME");
  return chosen.empty() ? std::filesystem::path(variable("HOME")) / ".local/share" : chosen;
}
#endif

}  // namespace

std::filesystem::path share_folder() {
  return std::filesystem::canonical(program()).parent_path().parent_path() / "share/quizisles";
}

std::filesystem::path ai_program() {
  return share_folder().parent_path().parent_path() / "libexec/quizisles-ai";
}

ai::Machine this_machine() {
  const std::int64_t memory = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  ai::Machine machine{memory, memory, static_cast<int>(std::thread::hardware_concurrency())};
  // Only Linux says what it could free. macOS makes room by compressing and swapping.
  std::ifstream figures("/proc/meminfo");
  for (std::string word; figures >> word;) {
    if (word == "MemAvailable:" && figures >> machine.free_memory) machine.free_memory *= 1024;
  }
  return machine;
}

ai::Setting ai_setting(const std::filesystem::path& data, const std::filesystem::path& models) {
  return {share_folder().string(), absolute(data).string(), absolute(models).string(),
          this_machine()};
}

std::filesystem::path default_data_folder() {
  return data_home() / "quizisles";
}

std::int64_t resident_memory() {
  std::int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void prepare_process() {
  std::signal(SIGXFSZ, SIG_IGN);
  umask(S_IRWXG | S_IRWXO);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, std::max<rlim_t>(files.rlim_cur, 20'000));
  setrlimit(RLIMIT_NOFILE, &files);
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> likely;
  std::vector<std::string> unlikely;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return {};
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    const std::string_view shown = inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    const bool self_assigned = shown.starts_with("169.254.");
    (self_assigned || is_virtual(each->ifa_name) ? unlikely : likely).emplace_back(shown);
  }
  freeifaddrs(interfaces);
  likely.insert(likely.end(), unlikely.begin(), unlikely.end());
  return likely;
}

void open_in_browser(const std::string& url) {
  if (!has_desktop()) return;
  std::string command = opener;
  std::string argument = url;
  const std::array<char*, 3> arguments{command.data(), argument.data(), nullptr};
  // In a group of its own, the browser outlives the Ctrl+C that stops the server.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  // It must not inherit the listening socket either, or the port would stay in use.
  for (int file = STDERR_FILENO + 1; file < 256; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
  pid_t child = 0;
  if (posix_spawnp(&child, opener, nullptr, &attributes, arguments.data(), environment()) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawnattr_destroy(&attributes);
}

}  // namespace qi::app
