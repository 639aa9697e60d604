#pragma once

#include <optional>
#include <string>
#include <utility>

#include "core/refusal.hpp"
#include "net/http.hpp"

namespace qi::app {

net::Response refused(const Refusal& refusal);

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
