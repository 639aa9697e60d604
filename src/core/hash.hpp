#pragma once

#include <cstdint>
#include <string_view>

namespace qi {

// A running FNV-1a hash. It tells whether two runs agree, and keeps no secrets.
class Hash {
 public:
  void add(std::string_view bytes) {
    for (const char byte : bytes) {
      value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace qi
