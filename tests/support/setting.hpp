#pragma once

#include <cstdlib>
#include <string>

namespace qi::test {

// A number from the environment, for a longer run or a replay.
inline int setting(const char* name, int usual) {
  const char* value = std::getenv(name);
  return value == nullptr ? usual : std::stoi(value);
}

}  // namespace qi::test
