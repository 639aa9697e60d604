#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/live/live_room.hpp"
#include "quiz/identity.hpp"

namespace qi::app {

using FoundRoom = Result<std::shared_ptr<LiveRoom>>;

// The rooms in memory. A stored one is loaded when someone asks for it, so starting the server
// takes no longer however many games it has kept.
class Rooms {
 public:
  explicit Rooms(Surroundings surroundings);

  std::shared_ptr<LiveRoom> open(room::Setup setup, formats::TeacherId teacher);

  // The code may be in either case, and have spaces. `then` is called at once if the room is in
  // memory. An idle room may be dropped once it has returned.
  void find(std::string_view typed, std::function<void(const FoundRoom&)> then);

  // Null unless it is in memory and running.
  [[nodiscard]] std::shared_ptr<LiveRoom> at_hand(std::string_view typed) const;

  [[nodiscard]] std::vector<std::shared_ptr<LiveRoom>> in_memory() const {
    return std::views::values(live_) | std::ranges::to<std::vector>();
  }

  // The code of an unfinished class game whose keys these would give away. Of another teacher's it
  // is empty, and that counts only while it is in use.
  [[nodiscard]] std::optional<std::string> game_with(formats::TeacherId teacher,
                                                     const quiz::Giveaways& giveaways) const;

  void erase(const std::string& code, store::Done done);

  // Closes the rooms that are no longer in the store.
  void close_erased();

  // While the store is being replaced, every room is closed and none is loaded.
  void suspend();
  void go_on();

 private:
  // An unfinished class game that is out of memory, and that may well be taken up again.
  struct Resting {
    formats::TeacherId teacher{};
    std::int64_t opened_at = 0;
    quiz::Giveaways giveaways;
  };

  std::shared_ptr<LiveRoom> keep(store::StoredRoom stored);
  void let_rest(const store::StoredRoom& stored);
  void load(const std::string& code);
  void revive(store::StoredRoom stored);

  Surroundings around_;
  std::map<std::string, std::shared_ptr<LiveRoom>> live_;
  std::map<std::string, Resting> resting_;
  std::map<std::string, std::vector<std::function<void(const FoundRoom&)>>> loading_;
  std::set<std::string> being_erased_;
  int upheavals_ = 0;  // A room that was read before an erasure or a restore is read again.
  bool suspended_ = false;
};

Refusal being_restored();

}  // namespace qi::app
