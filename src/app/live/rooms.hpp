#pragma once

#include <map>
#include <memory>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/live/live_room.hpp"

namespace qi::app {

// The rooms in memory. A stored one is loaded when someone asks for it, so starting the server
// takes no longer however many games it has kept.
class Rooms {
 public:
  explicit Rooms(Surroundings surroundings) : around_(surroundings) {}

  std::shared_ptr<LiveRoom> open(room::Setup setup, formats::TeacherId teacher);

  // The code may be in either case, and have spaces.
  Result<std::shared_ptr<LiveRoom>> find(std::string_view typed);

  [[nodiscard]] std::vector<std::shared_ptr<LiveRoom>> in_memory() const {
    return std::views::values(live_) | std::ranges::to<std::vector>();
  }

  void erase(const std::string& code, store::Done done);

  // Closes the rooms that are no longer in the store.
  void close_erased();

  // While the store is being replaced, every room is closed and none is loaded.
  void suspend();
  void go_on();

 private:
  std::shared_ptr<LiveRoom> keep(store::StoredRoom stored);

  Surroundings around_;
  std::map<std::string, std::shared_ptr<LiveRoom>> live_;
  std::set<std::string> being_erased_;
  bool suspended_ = false;
};

Refusal being_restored();

}  // namespace qi::app
