#pragma once

#include <map>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "app/live_room.hpp"

namespace qi::app {

// The rooms in memory. A stored one is loaded when someone asks for it, so starting the server
// takes no longer however many games it has kept.
class Rooms {
 public:
  Rooms(const room::Tuning& tuning, store::Store& store, net::Loop& loop)
      : tuning_(tuning), store_(store), loop_(loop) {}

  std::shared_ptr<LiveRoom> open(room::Setup setup);

  // The code may be in either case, and have spaces.
  Result<std::shared_ptr<LiveRoom>> find(std::string_view typed);

  [[nodiscard]] std::vector<std::shared_ptr<LiveRoom>> in_memory() const {
    return std::views::values(live_) | std::ranges::to<std::vector>();
  }

  void erase(std::string_view typed, store::Done done);

  // Closes the rooms that are no longer in the store.
  void close_erased();

 private:
  std::shared_ptr<LiveRoom> keep(store::StoredRoom stored, const room::Command& first);

  const room::Tuning& tuning_;
  store::Store& store_;
  net::Loop& loop_;
  std::map<std::string, std::shared_ptr<LiveRoom>> live_;
};

}  // namespace qi::app
