#include "app/rooms.hpp"

#include <utility>

#include "app/secrets.hpp"

namespace qi::app {

std::shared_ptr<LiveRoom> Rooms::keep(store::StoredRoom stored, const room::Command& first) {
  std::erase_if(live_, [](const auto& named) { return named.second->is_idle(); });
  auto live = std::make_shared<LiveRoom>(std::move(stored), tuning_, store_, loop_);
  live_[live->stored().code] = live;
  live->command(first);
  return live;
}

std::shared_ptr<LiveRoom> Rooms::open(room::Setup setup) {
  std::string code = new_room_code();
  while (live_.contains(code) || store_.has_room(code)) code = new_room_code();
  return keep({code, new_secret(), room::Room(std::move(setup))}, room::Open{});
}

Result<std::shared_ptr<LiveRoom>> Rooms::find(std::string_view typed) {
  const std::string code = tidy_code(typed);
  const auto found = live_.find(code);
  if (found != live_.end() && !found->second->is_closed()) return found->second;
  return store_.load_room(code).transform(
      [this](store::StoredRoom stored) { return keep(std::move(stored), room::Reopen{}); });
}

void Rooms::erase(std::string_view typed, store::Done done) {
  const std::string code = tidy_code(typed);
  if (!store_.has_room(code)) return done(refuse(Cause::not_found, "There is no such room."));
  store_.erase_room(code, [this, done = std::move(done)](const Result<>& erased) {
    close_erased();
    done(erased);
  });
}

void Rooms::close_erased() {
  std::erase_if(live_, [this](const auto& named) {
    const auto& [code, live] = named;
    if (!live->was_stored() || store_.has_room(code)) return false;
    live->close({Cause::not_found, "The teacher has closed this room."});
    return true;
  });
}

}  // namespace qi::app
