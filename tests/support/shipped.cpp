#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "os/os.hpp"

namespace qi::test {

const app::Content& shipped() {
  static const app::Content content = app::load_content(project_folder() / "content").value();
  return content;
}

std::filesystem::path project_folder() {
  return PROJECT_FOLDER;
}

void expect_committed(const std::string& text, const std::filesystem::path& file) {
  const std::filesystem::path path = project_folder() / file;
  if (std::getenv("UPDATE_GOLDEN") != nullptr) std::ofstream(path) << text;
  EXPECT_EQ(os::read_file(path).value_or(""), text)
      << "If the change is meant, run UPDATE_GOLDEN=1 ./run test unit and commit " << file;
}

}  // namespace qi::test
