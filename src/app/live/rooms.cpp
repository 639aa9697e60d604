#include "app/live/rooms.hpp"

#include <utility>

#include "app/common/secrets.hpp"

namespace qi::app {
namespace {

Refusal closed_by_teacher() {
  return {Cause::not_found, say("The teacher has closed this room.")};
}

}  // namespace

Refusal being_restored() {
  return {Cause::cannot_save, say("A backup is being restored. Try again in a moment.")};
}

std::shared_ptr<LiveRoom> Rooms::keep(store::StoredRoom stored) {
  std::erase_if(live_, [](const auto& named) { return named.second->is_idle(); });
  auto live = std::make_shared<LiveRoom>(std::move(stored), around_);
  live_[live->stored().code] = live;
  if (suspended_) live->close(being_restored());
  return live;
}

std::shared_ptr<LiveRoom> Rooms::open(room::Setup setup, formats::TeacherId teacher) {
  std::string code = new_room_code();
  while (live_.contains(code) || around_.journal.owner_of(code)) code = new_room_code();
  auto live = keep({code, new_secret(), room::Room(std::move(setup)), teacher});
  live->command(room::Open{});
  return live;
}

Result<std::shared_ptr<LiveRoom>> Rooms::find(std::string_view typed) {
  using State = LiveRoom::State;
  if (suspended_) return std::unexpected(being_restored());
  const std::string code = tidy_code(typed);
  if (being_erased_.contains(code)) return std::unexpected(closed_by_teacher());
  const auto found = live_.find(code);
  const State was = found == live_.end() ? State::closed : found->second->state();
  if (was == State::open || was == State::stalled) return found->second;
  return around_.journal.load(code).transform([&](store::StoredRoom stored) {
    auto live = keep(std::move(stored));
    if (was == State::failed) {
      live->stall();
    } else {
      live->command(room::Reopen{was == State::recovered ? room::PauseCause::disk_freed
                                                         : room::PauseCause::restart});
    }
    return live;
  });
}

// The room stops first, or it could go on to make entries for a game that is no longer there.
void Rooms::erase(const std::string& code, store::Done done) {
  being_erased_.insert(code);
  if (const auto live = live_.extract(code)) live.mapped()->close(closed_by_teacher());
  around_.journal.erase(code, [this, code, done = std::move(done)](const Result<>& erased) {
    being_erased_.erase(code);
    done(erased);
  });
}

void Rooms::close_erased() {
  std::erase_if(live_, [this](const auto& named) {
    const auto& [code, live] = named;
    if (!live->was_stored() || around_.journal.owner_of(code)) return false;
    live->close(closed_by_teacher());
    return true;
  });
}

void Rooms::suspend() {
  suspended_ = true;
  for (const auto& [code, live] : std::exchange(live_, {})) live->close(being_restored());
}

void Rooms::go_on() {
  suspended_ = false;
}

}  // namespace qi::app
