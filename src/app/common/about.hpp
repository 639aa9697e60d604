#pragma once

#include <string>

#include "os/os.hpp"

// What the program tells of itself, to the dashboard and to a second start.
namespace qi::app {

struct About {
  std::string version;
  os::System system{};
};

// Its token signs the first teacher in once, on this computer.
struct Ticket {
  std::string token;
};

}  // namespace qi::app
