#pragma once

#include <utility>
#include <variant>

namespace qi {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

// Calls the case that takes whatever the variant holds.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& value, Cases... cases) {
  return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(value));
}

}  // namespace qi
