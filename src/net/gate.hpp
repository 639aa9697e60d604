#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "net/limits.hpp"

namespace qi::net {

// Counts what comes in, and keeps the number of connections within its limits.
class Gate : public std::enable_shared_from_this<Gate> {
 public:
  // A connection is counted for as long as its pass is held.
  using Pass = std::shared_ptr<Gate>;

  explicit Gate(Limits chosen) : limits(chosen) {}

  // Null if there are too many. This computer has no limit of its own, since a proxy may be on it.
  Pass admit(const std::string& address, bool is_loopback);

  const Limits limits;
  int connections = 0;
  std::int64_t turned_away = 0;
  std::int64_t messages = 0;
  std::int64_t slow_readers = 0;

 private:
  std::map<std::string, int> by_address_;
};

}  // namespace qi::net
