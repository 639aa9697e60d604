#include "room/views/chest_view.hpp"

#include <algorithm>
#include <ranges>

#include "room/rules/together/chests.hpp"

namespace qi::room {
namespace {

constexpr std::size_t most_landings = 12;
constexpr Millis landing_shown{8000};

}  // namespace

ChestView show_chest(const Room& room, const Tuning& tuning, SeatId id) {
  const Seat& seat = room.seat(id);
  int left = seat.chest.left();
  // A chest that filled would give away a mark that is held back.
  for (const GivenAnswer& unseen :
       seat.answers | std::views::drop(room.revealed_answers(seat).size())) {
    left -= unseen.fill;
  }
  left = std::max(0, left);
  return {seat.chest.opened, left / full_chest, left % full_chest * 100 / full_chest,
          cards_in_chest(room, tuning, id)};
}

std::vector<LandingView> show_landings(const Room& room, Millis now) {
  std::vector<LandingView> shown;
  const std::size_t count = room.landings.size();
  for (std::size_t at = count - std::min(count, most_landings); at < count; ++at) {
    const auto& [played, time] = room.landings[at];
    if (now - time <= landing_shown) shown.push_back({static_cast<int>(at), played, now - time});
  }
  if (shown.empty()) return shown;
  for (const SeatId id : room.seated()) {
    const Seat& seat = room.seat(id);
    for (LandingView& landing : shown) {
      if (!std::ranges::contains(seat.chest.landings, landing.id)) continue;
      landing.name = seat.name;
      landing.look = seat.look;
    }
  }
  return shown;
}

// Beside the count of common answers, that of a crew of one would tell who was wrong.
int right_in(const Room& room, const Sprint& sprint, board::PieceId crew) {
  const std::vector<SeatId>& seats = room.crew(crew).seats;
  int right = 0;
  for (const SeatId id : seats) {
    for (const GivenAnswer& answer : room.revealed_answers(room.seat(id)) | std::views::reverse) {
      if (answer.at < sprint.from) break;
      if (answer.right && (seats.size() > 1 || !answer.scored)) ++right;
    }
  }
  return right;
}

}  // namespace qi::room
