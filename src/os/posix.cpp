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
#include "os/system.hpp"

namespace qi::os {
namespace {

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

void prepare_streams() {}

void put_off_sleep() {}

bool lacks_visual_cpp() {
  return false;
}

std::filesystem::path bundled_program(const std::string& name) {
  return this_program().parent_path().parent_path() / "libexec" / name;
}

bool make_private(const std::filesystem::path& folder) {
  using std::filesystem::perms;
  std::error_code error;
  permissions(folder, perms::group_all | perms::others_all, std::filesystem::perm_options::remove,
              error);
  return !error;
}

void make_link(const std::filesystem::path& file, const std::filesystem::path& link,
               std::error_code& error) {
  create_symlink(file, link, error);
}

std::vector<Interface> interfaces() {
  std::vector<Interface> found;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    found.push_back({inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()),
                     is_virtual(each->ifa_name)});
  }
  freeifaddrs(first);
  return found;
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
