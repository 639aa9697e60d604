#pragma once

#include <map>
#include <string>

#include "core/allowance.hpp"
#include "core/refusal.hpp"
#include "net/loop.hpp"

namespace qi::app {

// Counts wrong passwords by who gave them. Right ones are free. They are kept in memory only.
class Guesses {
 public:
  Guesses(Rate rate, const net::Timekeeper& time) : rate_(rate), time_(time) {}

  // Once the wrong ones are used up, a right one is refused as well, or there would be no limit.
  [[nodiscard]] Result<> allow(const std::string& who) const {
    const auto found = spent_.find(who);
    if (found == spent_.end() || found->second.wait(rate_, time_.now()) == Millis{0}) return {};
    return refuse(Cause::too_many, "There have been too many wrong tries. Wait a minute.");
  }

  void count_wrong(const std::string& who) {
    const Millis now = time_.now();
    if (!spent_.contains(who))
      std::erase_if(spent_, [now](const auto& each) { return each.second.is_whole(now); });
    spent_[who].spend(rate_, now);
  }

  void forgive(const std::string& who) { spent_.erase(who); }

 private:
  Rate rate_;
  const net::Timekeeper& time_;
  std::map<std::string, Allowance> spent_;
};

}  // namespace qi::app
