#pragma once

#include <filesystem>

#include "ai/protocol/frames.hpp"
#include "os/os.hpp"

namespace qi::ai {

// The AI's process, seen from outside. A model that crashes or eats the memory takes only that
// process with it. It keeps a language model loaded from one assignment to the next.
class Worker {
 public:
  // Throws if the program is missing.
  explicit Worker(const std::filesystem::path& program) : child_(program, {}) {}

  // Blocks until the assignment is over.
  Result<> run(Assignment assignment, const Tell& tell);

  [[nodiscard]] bool is_running() const { return child_.is_running(); }

  // Ends it, and any `run`. May be called from any thread.
  void kill() const { child_.kill(); }

 private:
  os::Child child_;
};

}  // namespace qi::ai
