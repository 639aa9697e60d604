#pragma once

#include <algorithm>
#include <chrono>

#include "ai/protocol/news.hpp"

namespace qi::ai {

// Reports a step's headway with an estimate, which starts from a guess and gives way to the pace
// that it sees.
class Pacer {
 public:
  Pacer(const Tell& tell, JobStep step, double total, double guessed_seconds_each, double done = 0)
      : tell_(tell), step_(step), total_(total), guess_(guessed_seconds_each), start_(done) {
    reached(done);
  }

  void reached(double done) const {
    const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
    const double each = (seconds + guess_) / (std::max(done - start_, 0.0) + 1);
    tell_(Headway{step_, done, total_, each * std::max(total_ - done, 0.0)});
  }

 private:
  using Clock = std::chrono::steady_clock;

  const Tell& tell_;
  JobStep step_;
  double total_;
  double guess_;
  double start_;
  Clock::time_point began_ = Clock::now();
};

}  // namespace qi::ai
