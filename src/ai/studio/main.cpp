// The AI's process. It takes assignments on standard input and reports on standard output.
#include <cstdlib>
#include <iostream>
#include <thread>
#include <utility>

#include "ai/studio/studio.hpp"
#include "os/os.hpp"

namespace {

using namespace qi;

void tell_server(ai::Word word) {
  std::cout << ai::frame_of(std::move(word)) << std::flush;
}

bool fill(std::string& bytes) {
  return static_cast<bool>(std::cin.read(bytes.data(), std::ssize(bytes)));
}

}  // namespace

int main() try {
  os::prepare_streams();
  std::cin.tie(nullptr);
  ai::Studio studio;
  // The work has a thread of its own, so that this one sees at once when Quiz Isles has gone.
  std::thread working;
  while (auto assignment = ai::read_assignment(fill)) {
    if (working.joinable()) working.join();
    working = std::thread([&studio, taken = std::move(*assignment)]() mutable {
      const Result<> done = studio.run(std::exchange(taken, {}), tell_server);
      tell_server(ai::Finished{done ? std::nullopt : std::optional{done.error()}});
    });
  }
  std::_Exit(0);
} catch (const std::exception&) {
  return 1;
}
