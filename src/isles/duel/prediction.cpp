#include "isles/duel/prediction.hpp"

#include <algorithm>

#include "isles/isle.hpp"

namespace qi::isles::duel {

// A cast that the server has not seen in a second was lost with the socket.
void Prediction::confirm(Duel truth, int serial) {
  std::erase_if(unconfirmed_, [&](const Cast& spell) {
    return spell.serial <= serial || spell.tick + ticks_per_second < truth.tick;
  });
  serial_ = std::max(serial_, serial);
  const int reached = std::exchange(duel_, std::move(truth)).tick;
  run_to(reached, 0);
}

std::optional<Cast> Prediction::cast(Element element, int x, int y) {
  const Cast spell{serial_ + 1, duel_.tick, element, x, y};
  if (!duel::cast(duel_, rules_, mage_, spell)) return std::nullopt;
  ++serial_;
  return unconfirmed_.emplace_back(spell);
}

std::vector<Impact> Prediction::advance(int tick) {
  run_to(tick, unconfirmed_.size());
  return std::exchange(fresh_, {});
}

void Prediction::run_to(int tick, std::size_t replayed) {
  while (true) {
    if (replayed < unconfirmed_.size() && unconfirmed_[replayed].tick <= duel_.tick &&
        duel::cast(duel_, rules_, mage_, unconfirmed_[replayed])) {
      ++replayed;
    }
    if (duel_.tick >= tick || duel_.is_over()) return;
    for (Impact& impact : step(duel_, rules_)) {
      const bool is_new = shown_.emplace(impact.bolt.mage, impact.bolt.cast.serial).second;
      if (is_new) fresh_.push_back(std::move(impact));
    }
  }
}

}  // namespace qi::isles::duel
