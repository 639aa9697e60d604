#pragma once

#include <array>
#include <bit>
#include <boost/pfr/core.hpp>
#include <ranges>
#include <string>
#include <type_traits>

#include "core/hash.hpp"

namespace qi::isles {

// Every number counts as a double, so the width of a type on one platform changes nothing.
template <class Value>
void add_to(Hash& hash, const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    add_to(hash, static_cast<int>(value));
  } else if constexpr (std::is_arithmetic_v<Value>) {
    const auto bytes =
        std::bit_cast<std::array<char, sizeof(double)>>(static_cast<double>(value) + 0.0);
    hash.add({bytes.data(), bytes.size()});
  } else if constexpr (std::same_as<Value, std::string>) {
    add_to(hash, value.size());
    hash.add(value);
  } else if constexpr (std::ranges::range<Value>) {
    add_to(hash, std::ranges::distance(value));
    for (const auto& item : value) add_to(hash, item);
  } else if constexpr (requires { value.has_value(); }) {
    add_to(hash, value.has_value());
    if (value) add_to(hash, *value);
  } else {
    boost::pfr::for_each_field(value, [&](const auto& field) { add_to(hash, field); });
  }
}

// Sixteen hexadecimal digits that stand for every bit of some plain values.
template <class... Values>
std::string fingerprint(const Values&... values) {
  Hash hash;
  (add_to(hash, values), ...);
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[(hash.value() >> shift) & 15U];
  }
  return digits;
}

}  // namespace qi::isles
