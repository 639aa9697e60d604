#pragma once

namespace qi::room {

struct Tally {
  int answered = 0;
  int right = 0;

  void add(bool is_right) {
    ++answered;
    if (is_right) ++right;
  }

  [[nodiscard]] int percent() const {
    return answered == 0 ? 0 : ((100 * right) + (answered / 2)) / answered;
  }

  bool operator==(const Tally&) const = default;
};

}  // namespace qi::room
