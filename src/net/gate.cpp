#include "net/gate.hpp"

namespace qi::net {

Gate::Pass Gate::admit(const std::string& address, bool is_loopback) {
  const auto known = by_address_.find(address);
  const bool crowding =
      !is_loopback && known != by_address_.end() && known->second >= limits.connections_per_address;
  if (crowding || connections >= limits.connections) {
    ++turned_away;
    return nullptr;
  }
  const auto counted = by_address_.try_emplace(address).first;
  ++counted->second;
  ++connections;
  return {this, [self = shared_from_this(), counted](Gate*) {
            --self->connections;
            if (--counted->second == 0) self->by_address_.erase(counted);
          }};
}

}  // namespace qi::net
