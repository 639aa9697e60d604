#include "app/venues/venue.hpp"

#include <algorithm>

#include "room/state/settings.hpp"

namespace qi::app {

bool Venue::admit(const IslanderPtr& islander) {
  constexpr int most_stages = 20;
  const auto twin = std::ranges::find(present_, islander->key, &Islander::key);
  if (twin != present_.end() && !islander->key.empty()) {
    (*twin)->shut(Cause::seat_in_use);
    duels_.detach(*twin);
    present_.erase(twin);
    one_less_awaited();
  }
  if (std::ssize(present_) >= room::most_pupils + most_stages) {
    islander->shut(Cause::too_many);
    return false;
  }
  present_.push_back(islander);
  return true;
}

}  // namespace qi::app
