#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace qi {

// So many at once, and after those one each `every_ms`.
struct Rate {
  int burst = 0;
  Millis every_ms{};
};

// What someone has left of a rate. Times are on any one clock that counts up from zero.
class Allowance {
 public:
  // How long until one more is allowed.
  [[nodiscard]] Millis wait(Rate rate, Millis now) const {
    return std::max(Millis{0}, whole_at_ - now - rate.every_ms * (rate.burst - 1));
  }

  void spend(Rate rate, Millis now) { whole_at_ = std::max(whole_at_, now) + rate.every_ms; }

  [[nodiscard]] bool is_whole(Millis now) const { return whole_at_ <= now; }

 private:
  Millis whole_at_{};
};

}  // namespace qi
