#include "app/common/responses.hpp"

#include <algorithm>
#include <charconv>
#include <format>

namespace qi::app {
namespace {

std::optional<std::size_t> count_in(std::string_view text) {
  std::size_t count = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, count);
  return error == std::errc{} && stop == end ? std::optional{count} : std::nullopt;
}

}  // namespace

net::Response part_of(net::Response whole, std::string_view range) {
  constexpr std::string_view unit = "bytes=";
  whole.headers.emplace_back("Accept-Ranges", "bytes");
  const std::size_t dash = range.find('-');
  if (!range.starts_with(unit) || dash == std::string_view::npos || range.contains(','))
    return whole;
  const std::optional<std::size_t> from = count_in(range.substr(unit.size(), dash - unit.size()));
  const std::optional<std::size_t> to = count_in(range.substr(dash + 1));
  if (!from && !to) return whole;
  // "-500" is the last 500.
  const std::size_t size = whole.body.size();
  const std::size_t first = from.value_or(size - std::min(size, to.value_or(0)));
  const std::size_t last = std::min(from ? to.value_or(size) : size, size - 1);
  if (first > last)
    return {.status = 416, .headers = {{"Content-Range", std::format("bytes */{}", size)}}};
  whole.status = 206;
  whole.body = whole.body.substr(first, last - first + 1);
  whole.headers.emplace_back("Content-Range", std::format("bytes {}-{}/{}", first, last, size));
  return whole;
}

net::Response refused(const Refusal& refusal) {
  switch (refusal.cause) {
    case Cause::malformed:
    case Cause::bad_name:
      return net::failure(400, refusal.message);
    case Cause::not_found:
      return net::failure(404, refusal.message);
    case Cause::too_large:
      return net::failure(413, refusal.message);
    case Cause::too_many:
      return net::failure(429, refusal.message);
    case Cause::cannot_save:
      return net::failure(507, refusal.message);
    default:
      return net::failure(409, refusal.message);
  }
}

}  // namespace qi::app
