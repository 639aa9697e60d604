#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/phrase.hpp"

namespace qi::net {

struct Request {
  std::string method;
  std::string path;  // Decoded, and without the query.
  std::map<std::string, std::string> query;
  std::map<std::string, std::string> headers;  // Their names are in lower case.
  std::string body;
  std::filesystem::path file;  // Holds a large body in its place, until the reply is sent.
  std::string root;            // The sub-path that it came under, which `path` lacks.
  std::string address;         // Who sent it, for limits. It is never stored.
  bool from_loopback = false;
  bool from_another_machine = false;
  bool secure = false;  // It came by HTTPS.

  // Each is empty if it was not sent.
  [[nodiscard]] std::string_view header(const std::string& name) const;
  [[nodiscard]] std::string parameter(const std::string& name) const {
    return query.contains(name) ? query.at(name) : "";
  }
  [[nodiscard]] std::string_view cookie(std::string_view name) const;
  // One part of a multipart/form-data body.
  [[nodiscard]] std::optional<std::string_view> form_part(std::string_view name) const;
};

struct Feed;

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  std::shared_ptr<Feed> feed;
  std::filesystem::path file;  // Sent in place of a body, a piece at a time.
};

// The rest of a response that takes minutes. If the response has a content type, `unsent` is its
// body as it comes. If not, nothing is sent but `last`. Either way the connection then closes.
struct Feed {
  std::string unsent;
  std::optional<Response> last;
  std::function<void()> wake = [] {};  // To be called after each change.
  bool is_broken = false;  // The body stops short, and the client must not take it for whole.
  std::function<void()> on_sent = [] {};  // Called once, when there is next room for more.
  std::function<void()> on_hang_up = [] {};
};

// Sends the response. It may be called later, and must be called once.
using Reply = std::function<void(Response)>;

// The body of every reply that is not a success.
struct Failure {
  Phrase message;
};
Response failure(int status, Phrase message);

}  // namespace qi::net
