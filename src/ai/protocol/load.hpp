#pragma once

#include <filesystem>
#include <format>

#include "formats/json/json.hpp"
#include "os/os.hpp"

namespace qi::ai {

// Both name the file in a refusal.
inline Result<formats::Json> load_json(const std::filesystem::path& path) {
  return os::read_file(path).and_then([&](const std::string& bytes) {
    return formats::parse_json_file(bytes).transform_error([&](const Refusal& fault) {
      return Refusal{fault.cause, say("{}: {}", path.string(), fault.message)};
    });
  });
}

template <class Value>
Result<Value> load(const std::filesystem::path& path) {
  return load_json(path).and_then([&](const formats::Json& json) {
    return formats::decode<Value>(json).transform_error([&](const Refusal& fault) {
      return Refusal{fault.cause, say("{}: {}", path.string(), fault.message)};
    });
  });
}

}  // namespace qi::ai
