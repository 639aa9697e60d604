#pragma once

#include <cstdint>
#include <iterator>
#include <ranges>
#include <utility>

namespace qi {

// A seeded stream of random numbers (SplitMix64). The standard distributions differ between
// libraries, so the few that the game needs are here, and a seed replays anywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // One of a seed's many unrelated streams.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + mix(~stream))) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return mix(state_);
  }

  // From 0 to count - 1. At these sizes the bias of a remainder is below one in 10^14.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  // Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }

  // A seed that is small enough for JavaScript to hold exactly.
  int seed() { return static_cast<int>(next() >> 34U); }

  int die() { return between(1, 6); }

  bool chance(double probability) {
    return static_cast<double>(next() >> 11U) * 0x1p-53 < probability;
  }

  template <std::ranges::random_access_range Items>
  std::ranges::range_value_t<Items> pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <std::ranges::random_access_range Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace qi
