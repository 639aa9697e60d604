#pragma once

namespace qi::room {

struct Tally {
  int answered = 0;
  int right = 0;

  void add(bool is_right) {
    ++answered;
    if (is_right) ++right;
  }

  bool operator==(const Tally&) const = default;
};

}  // namespace qi::room
