#pragma once

namespace qi {

// A percentage of a value that is not negative. Halves round to even.
constexpr int percent_of(int value, int percent) {
  const int whole = value * percent / 100;
  const int rest = value * percent % 100;
  return rest > 50 || (rest == 50 && whole % 2 == 1) ? whole + 1 : whole;
}

}  // namespace qi
