// Prints its environment and waits. A test reads that from the log, and answers in Ollama's place.
#include <chrono>
#include <cstdio>
#include <thread>

int main(int /*count*/, char** /*arguments*/, char** environment) {
  for (char** variable = environment; *variable != nullptr; ++variable) std::puts(*variable);
  std::fflush(stdout);
  std::this_thread::sleep_for(std::chrono::minutes{10});
}
