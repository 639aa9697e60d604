#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"

// The only place that makes HTTP requests.
namespace qi::ai {

struct WebRequest {
  std::string url;
  std::optional<std::string> json;  // With it the request is a POST, and follows no redirect.
  std::string bearer;
  std::int64_t from_byte = 0;
  int patience_seconds = 60;  // With nothing arriving.
  // Takes a successful reply's body as it comes, and returns false to stop.
  std::function<bool(int status, std::string_view bytes)> receive;
};

struct WebReply {
  int status = 0;
  std::string body;
  int retry_after_seconds = 0;  // If the server says how long to wait.
};

// Refuses, with the network's own words, only if no whole reply came.
Result<WebReply> fetch(const WebRequest& request);

}  // namespace qi::ai
