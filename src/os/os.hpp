#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"

// All that asks the operating system for something. linux.cpp, macos.cpp and the windows files hold
// what differs, and posix.cpp and posix_child.cpp what the first two share.
namespace qi::os {

// `wsl` is Linux inside Windows.
BOOST_DEFINE_ENUM_CLASS(System, linux, wsl, macos, windows)
System this_system();

std::filesystem::path this_program();

// Where a program of this name is, if it came with this one.
std::filesystem::path bundled_program(const std::string& name);

// The Ollama programs that the user has installed: on PATH, or where its makers' installer puts it.
std::vector<std::filesystem::path> installed_ollamas();

// Whether ONNX Runtime needs Microsoft's Visual C++ runtime here, and does not have it.
bool lacks_visual_cpp();

// A function in a library beside this program, or null if that cannot be loaded. Windows only.
void* bundled_function(const char* library, const char* name);

// The file of certificate authorities that a Linux with this root trusts, where it has one.
std::optional<std::filesystem::path> certificate_authorities(
    const std::filesystem::path& root = "/");

// Where programs keep their users' data.
std::filesystem::path data_home();

// In bytes. `free` is what could be had without swapping, where the system says.
struct Memory {
  std::int64_t total = 0;
  std::int64_t free = 0;
};
Memory memory();

// The bytes of memory of a graphics card that can run a language model, or 0.
std::int64_t graphics_memory();

// This program's, in bytes, or 0 where the system does not say.
std::int64_t resident_memory();

// Makes standard input and output carry bytes as they are, and a console show them as UTF-8.
void prepare_streams();

// Keeps new files private to this user, allows a socket for every pupil, makes timers exact, and
// lets a write that is past a quota fail where it would stop the program.
void prepare_process();

// On Windows, restarts the time after which an idle computer sleeps, as a key press does.
void put_off_sleep();

// This computer's IPv4 addresses on its networks, those that pupils can likely reach first.
// They come from listing the interfaces, so no outside host is contacted.
std::vector<std::string> network_addresses();

// Does nothing where there is no desktop.
void open_in_browser(const std::string& url);

constexpr std::size_t largest_file = std::size_t{100} * 1024 * 1024;

Result<std::string> read_file(const std::filesystem::path& path);

// Replaces a file whole, or leaves it as it was.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

// Gives a file a second name, in place of whatever had it, where the disk allows that.
bool link_file(const std::filesystem::path& file, const std::filesystem::path& link);

// Holds a file for as long as the lock is kept. It is null if another program holds the file.
using Lock = std::shared_ptr<void>;
Lock lock_file(const std::filesystem::path& file);

// Makes the folder, private to this user, and holds it for as long as the lock is kept. Two servers
// on one folder would each believe that they alone knew its rooms.
Result<Lock> claim(const std::filesystem::path& data);

// A program run at the lowest priority, first in line when memory runs out, and in a process group
// or job of its own. Destroying it kills the group. It inherits no socket or file.
class Child {
 public:
  struct Parts;

  // Throws if it cannot be started. With `environment` it has only those variables.
  Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
        const std::optional<std::map<std::string, std::string>>& environment = {});
  explicit Child(std::unique_ptr<Parts> parts);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  // Both block, and fail once the program has gone.
  bool write(std::string_view bytes);
  bool read(std::string& bytes);  // Fills it.

  [[nodiscard]] bool is_running() const;

  // May be called from any thread.
  void kill() const;

 private:
  std::unique_ptr<Parts> parts_;
};

// Runs a program that does not watch its own input, so that it cannot outlive its parent, even one
// that is killed outright.
std::unique_ptr<Child> start_leashed(const std::filesystem::path& program,
                                     const std::string& argument,
                                     const std::map<std::string, std::string>& environment,
                                     const std::filesystem::path& log);

// A loopback port that was free a moment ago.
int free_port();

}  // namespace qi::os
