#include "app/common/installation.hpp"

#include <thread>

#include "ai/protocol/runtimes.hpp"
#include "os/os.hpp"

namespace qi::app {

std::filesystem::path share_folder() {
  return os::this_program().parent_path().parent_path() / "share" / "quizisles";
}

std::filesystem::path ai_program() {
  return os::bundled_program("quizisles-ai");
}

std::filesystem::path default_data_folder() {
  return os::data_home() / "quizisles";
}

ai::Machine this_machine() {
  const os::Memory memory = os::memory();
  return {memory.total, memory.free, static_cast<int>(std::thread::hardware_concurrency()),
          ai::usable_graphics_memory()};
}

ai::Setting ai_setting(const std::filesystem::path& data, const std::filesystem::path& models) {
  return {share_folder().string(), absolute(data).string(), absolute(models).string(),
          this_machine()};
}

}  // namespace qi::app
