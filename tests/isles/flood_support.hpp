#pragma once

#include "formats/content/flood_files.hpp"
#include "formats/json/json.hpp"
#include "os/os.hpp"
#include "support/shipped.hpp"

namespace qi::test {

struct RecordedTown {
  int map = 0;
  isles::flood::Future future = isles::flood::Future::underwater;
  std::vector<isles::flood::Dab> dabs;
};

struct SeededTown {
  int map = 0;
  std::vector<isles::flood::Dab> dabs;
  std::string fingerprint;
};

inline const isles::flood::Content& flood_content() {
  static const auto content = formats::load_flood(project_folder() / "content/flood").value();
  return content;
}

template <class Value>
Value project_json(const std::filesystem::path& file) {
  return formats::from_text<Value>(os::read_file(project_folder() / file).value()).value();
}

}  // namespace qi::test
