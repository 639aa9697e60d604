#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/refusal.hpp"
#include "net/http.hpp"

namespace qi::app {

net::Response refused(const Refusal& refusal);

// The bytes that a Range header asks for, without which Safari plays no sound. Any other header
// than one range of bytes gets the whole.
net::Response part_of(net::Response whole, std::string_view range);

// The reply of a route that has nothing to say.
struct Nothing {};

using Header = std::pair<std::string, std::string>;

// A reply that may come with a header, such as a cookie.
template <class Out>
struct WithHeader {
  Out value;
  std::optional<Header> header;
};

}  // namespace qi::app
