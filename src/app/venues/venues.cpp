#include "app/venues/venues.hpp"

#include <ranges>
#include <utility>

namespace qi::app {

std::shared_ptr<BreakVenue> Venues::of(const std::shared_ptr<LiveRoom>& live) {
  std::erase_if(breaks_, [](const auto& named) { return !named.second->live(); });
  std::shared_ptr<BreakVenue>& kept = breaks_[live->stored().code];
  if (kept && kept->live() == live) return kept;
  kept = std::make_shared<BreakVenue>(school_, live);
  live->on_change([watched = std::weak_ptr(kept)] {
    if (const auto venue = watched.lock()) venue->room_changed();
  });
  return kept;
}

std::shared_ptr<FreePlayVenue> Venues::of(const store::Harbour& harbour) {
  std::erase_if(free_plays_, [](const auto& named) {
    return named.second.use_count() == 1 && named.second->duels().is_empty();
  });
  std::shared_ptr<FreePlayVenue>& kept = free_plays_[harbour.key];
  if (!kept) kept = std::make_shared<FreePlayVenue>(school_, harbour);
  return kept;
}

void Venues::control(LiveRoom& live, room::Control control, store::Done done) {
  const room::Room& room = live.stored().room;
  const auto* open = std::get_if<room::Break>(&room.activity);
  const bool skips = control == room::Control::skip || control == room::Control::next;
  const bool stops = control == room::Control::end || (skips && !room.paused);
  if (!stops || room.game.ending || open == nullptr || open->step != room::BreakStep::playing) {
    return live.command(control, std::move(done));
  }
  of(live.shared_from_this())->cut_short(*open, control, std::move(done));
}

void Venues::refresh_free_play() {
  for (const auto& venue : std::views::values(free_plays_)) venue->refresh();
}

}  // namespace qi::app
