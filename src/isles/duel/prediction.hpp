#pragma once

#include <set>
#include <utility>

#include "isles/duel/duel.hpp"

namespace qi::isles::duel {

// A duel as one mage's browser runs it, ahead of the server. Their own spells leave at once. When
// the server's word comes, the spells that it has yet to see are played again on top of that.
class Prediction {
 public:
  Prediction(const Rules& rules, Duel duel, int mage, int confirmed)
      : rules_(rules), duel_(std::move(duel)), mage_(mage), serial_(confirmed) {}

  [[nodiscard]] const Duel& duel() const { return duel_; }

  // `serial` is that of the mage's last cast which the server has dealt with.
  void confirm(Duel truth, int serial);

  // The cast to send, unless the mage is not ready.
  std::optional<Cast> cast(Element element, int x, int y);

  // Runs on to a tick, and returns the impacts that have not been returned before.
  std::vector<Impact> advance(int tick);

 private:
  void run_to(int tick, std::size_t replayed);

  Rules rules_;
  Duel duel_;
  int mage_;
  int serial_;
  std::vector<Cast> unconfirmed_;
  std::set<std::pair<int, int>> shown_;  // By mage and serial.
  std::vector<Impact> fresh_;
};

}  // namespace qi::isles::duel
