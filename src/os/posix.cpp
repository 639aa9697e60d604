#include "os/posix.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "os/os.hpp"

namespace qi::os {
namespace {

// Containers, virtual machines and VPNs have addresses that no pupil can reach.
bool is_virtual(std::string_view interface) {
  constexpr std::array prefixes{"docker", "br-", "veth",      "virbr", "vmnet", "vbox",
                                "lxc",    "lxd", "podman",    "cni",   "tun",   "tap",
                                "utun",   "wg",  "tailscale", "zt"};
  return std::ranges::any_of(prefixes, [&](auto prefix) { return interface.starts_with(prefix); });
}

}  // namespace

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::int64_t physical_memory() {
  return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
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

void open_with(const char* opener, const std::string& url, char** environment) {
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
  if (posix_spawnp(&child, opener, nullptr, &attributes, arguments.data(), environment) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawnattr_destroy(&attributes);
}

}  // namespace qi::os
