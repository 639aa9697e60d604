#pragma once

#include <compare>
#include <cstdint>
#include <numeric>
#include <optional>

namespace qi::drills {

// A fraction, so that no key is ever rounded by accident. It keeps the terms that it is given, as a
// pupil would write them. The result of a sum is in its lowest terms.
struct Exact {
  std::int64_t top;
  std::int64_t bottom;

  constexpr Exact(std::int64_t above = 0, std::int64_t below = 1)
      : top(below < 0 ? -above : above), bottom(below < 0 ? -below : below) {}

  [[nodiscard]] constexpr Exact lowest() const {
    const std::int64_t common = std::gcd(top, bottom);
    return {top / common, bottom / common};
  }
  [[nodiscard]] constexpr bool is_whole() const { return top % bottom == 0; }
  [[nodiscard]] constexpr std::int64_t whole() const { return top / bottom; }

  // How many decimal places it has, unless they go on.
  [[nodiscard]] constexpr std::optional<int> places() const {
    std::int64_t scaled = top % bottom;
    for (int count = 0; count <= 6; ++count, scaled *= 10) {
      if (scaled % bottom == 0) return count;
    }
    return std::nullopt;
  }

  friend constexpr Exact operator-(Exact value) { return {-value.top, value.bottom}; }
  friend constexpr Exact operator+(Exact left, Exact right) {
    return Exact{(left.top * right.bottom) + (right.top * left.bottom), left.bottom * right.bottom}
        .lowest();
  }
  friend constexpr Exact operator-(Exact left, Exact right) { return left + -right; }
  friend constexpr Exact operator*(Exact left, Exact right) {
    return Exact{left.top * right.top, left.bottom * right.bottom}.lowest();
  }
  friend constexpr Exact operator/(Exact left, Exact right) {
    return left * Exact{right.bottom, right.top};
  }
  friend constexpr bool operator==(Exact left, Exact right) {
    return left.top * right.bottom == right.top * left.bottom;
  }
  friend constexpr std::strong_ordering operator<=>(Exact left, Exact right) {
    return left.top * right.bottom <=> right.top * left.bottom;
  }
};

constexpr int power(int base, int exponent) {
  return exponent <= 0 ? 1 : base * power(base, exponent - 1);
}

}  // namespace qi::drills
