#pragma once

#include <cstddef>
#include <ranges>
#include <type_traits>

namespace qi {

// Each kind of id is an enum with no members, so a tile cannot be passed where a crew is meant.
// An id is a position in the list that owns the thing.
template <class Id>
  requires std::is_enum_v<Id>
constexpr std::size_t index(Id id) {
  return static_cast<std::size_t>(id);
}

// The ids of a list of `count` things, in order.
template <class Id>
constexpr auto ids(std::size_t count) {
  return std::views::iota(std::size_t{0}, count) |
         std::views::transform([](std::size_t position) { return static_cast<Id>(position); });
}

}  // namespace qi
