#include "net/http.hpp"

#include <ranges>

#include "formats/json/json.hpp"

namespace qi::net {
namespace {

// The value of `name` in a list such as `a=1; b="2"`.
std::string_view attribute(std::string_view list, std::string_view name) {
  for (const auto piece : std::views::split(list, ';')) {
    std::string_view item(piece);
    while (item.starts_with(' ')) item.remove_prefix(1);
    if (!item.starts_with(name) || !item.substr(name.size()).starts_with('=')) continue;
    item.remove_prefix(name.size() + 1);
    if (item.size() >= 2 && item.starts_with('"')) return item.substr(1, item.find('"', 1) - 1);
    return item.substr(0, item.find('\r'));
  }
  return {};
}

}  // namespace

std::string_view Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view{} : found->second;
}

std::string_view Request::cookie(std::string_view name) const {
  return attribute(header("cookie"), name);
}

std::optional<std::string_view> Request::form_part(std::string_view name) const {
  const std::string_view boundary = attribute(header("content-type"), "boundary");
  if (boundary.empty()) return std::nullopt;
  const std::string divider = "\r\n--" + std::string(boundary);
  const std::string_view all = body;
  // The first divider may open the body, with no line break before it.
  std::size_t start = all.find(divider.substr(2));
  while (start != std::string_view::npos) {
    const std::size_t content = all.find("\r\n\r\n", start);
    const std::size_t end = all.find(divider, content);
    if (end == std::string_view::npos || end < content + 4) break;
    if (attribute(all.substr(start, content - start), "name") == name) {
      return all.substr(content + 4, end - content - 4);
    }
    start = end + 2;
  }
  return std::nullopt;
}

Response failure(int status, Phrase message) {
  return {status, "application/json", formats::to_text(Failure{std::move(message)})};
}

}  // namespace qi::net
