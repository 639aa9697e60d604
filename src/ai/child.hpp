#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qi::ai {

// A program run at the lowest priority, first in line when memory runs out, and in a process group
// of its own. Destroying it kills the group. It inherits no socket or file.
class Child {
 public:
  // Throws if it cannot be started. With `environment` it has only those variables.
  Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
        const std::optional<std::map<std::string, std::string>>& environment = {});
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
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Runs a program that does not watch its own input, and kills its group when that input closes. So
// it cannot outlive its parent, even one that is killed outright.
std::unique_ptr<Child> start_leashed(const std::filesystem::path& program,
                                     const std::string& argument,
                                     const std::map<std::string, std::string>& environment,
                                     const std::filesystem::path& log);

// A loopback port that was free a moment ago.
int free_port();

}  // namespace qi::ai
