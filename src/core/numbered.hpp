#pragma once

#include <cstddef>
#include <ranges>
#include <utility>

namespace qi {

// Each element with its place, from 0. It is std::views::enumerate, which libc++ lacks.
template <std::ranges::viewable_range Range>
auto numbered(Range&& range) {
  return std::views::zip(std::views::iota(std::ptrdiff_t{0}), std::forward<Range>(range));
}

}  // namespace qi
