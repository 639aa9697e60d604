#pragma once

#include <filesystem>
#include <string_view>

#include "formats/json/json.hpp"
#include "os/os.hpp"

namespace qi::formats {

template <class Value>
Result<Value> read_plain(std::string_view bytes) {
  return parse_json_file(bytes).and_then(decode<Value>);
}

// A refusal names the file.
template <class Value>
Result<Value> load(const std::filesystem::path& path,
                   Result<Value> (*read)(std::string_view) = read_plain) {
  const Result<std::string> bytes = os::read_file(path);
  if (!bytes) return pass_on(bytes);
  return read(*bytes).transform_error([&](const Refusal& refusal) {
    return Refusal{refusal.cause, say("{}: {}", path.string(), refusal.message)};
  });
}

}  // namespace qi::formats
