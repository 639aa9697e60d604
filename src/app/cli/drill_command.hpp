#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "drills/drill.hpp"

namespace qi::app {

struct DrillOptions {
  std::string name;
  bool list = false;
  std::size_t count = 10;
  std::optional<std::uint64_t> seed;
  std::optional<int> level;
  std::optional<int> age;
  std::string language = "en";
  std::string answers = "mixed";
  drills::Chosen chosen;  // It has an entry for every drill's options, given or not.
  bool json = false;
};

Result<> drill(const DrillOptions& options);

}  // namespace qi::app
