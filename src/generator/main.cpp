#include <cstdio>
#include <exception>
#include <print>
#include <string_view>

#include "generator/files.hpp"
#include "os/os.hpp"

// It is run in the project's folder. With --check it writes nothing, and fails on a stale file.
int main(int count, char** arguments) try {
  const bool only_checks = count > 1 && std::string_view(arguments[1]) == "--check";
  int status = 0;
  for (const auto& [path, text] : qi::generator::generated_files()) {
    if (qi::os::read_file(path).value_or("") == text) continue;
    if (only_checks) {
      std::println(stderr, "{} is out of date. Run ./run generate, and commit it.", path.string());
      status = 1;
    } else if (const qi::Result<> written = qi::os::write_file(path, text); written) {
      std::println("Wrote {}", path.string());
    } else {
      std::println(stderr, "{}", written.error().message.english());
      status = 1;
    }
  }
  return status;
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  std::fputs("\n", stderr);
  return 1;
}
