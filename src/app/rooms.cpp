#include "app/rooms.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <utility>

#include "app/secrets.hpp"

namespace qi::app {
namespace {

std::string code_from(std::string_view typed) {
  std::string code = boost::to_upper_copy(std::string(typed), std::locale::classic());
  std::erase(code, ' ');
  return code;
}

}  // namespace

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
  const std::string code = code_from(typed);
  const auto found = live_.find(code);
  if (found != live_.end() && !found->second->is_closed()) return found->second;
  return store_.load_room(code).transform(
      [this](store::StoredRoom stored) { return keep(std::move(stored), room::Reopen{}); });
}

void Rooms::erase(std::string_view typed, store::Done done) {
  const std::string code = code_from(typed);
  if (!store_.has_room(code)) return done(refuse(Cause::not_found, "There is no such room."));
  store_.erase_room(code, [this, code, done = std::move(done)](const Result<>& erased) {
    if (erased) {
      if (const auto live = live_.extract(code)) {
        live.mapped()->close({Cause::not_found, "The teacher has closed this room."});
      }
    }
    done(erased);
  });
}

}  // namespace qi::app
