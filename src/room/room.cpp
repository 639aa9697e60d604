#include "room/room.hpp"

#include <algorithm>
#include <utility>

namespace qi::room {

Room::Room(Setup opened_with) : setup(std::move(opened_with)) {
  crews.resize(setup.settings.crews);
  deck.resize(setup.questions.size());
}

Status Room::status() const {
  if (game.ending) return Status::ended;
  return started ? Status::playing : Status::lobby;
}

std::optional<SeatId> Room::seat_held_by(std::string_view key) const {
  const auto found = std::ranges::find(seats, key, &Seat::key);
  if (found == seats.end()) return std::nullopt;
  return static_cast<SeatId>(found - seats.begin());
}

const GivenAnswer* Room::answer_of(SeatId id, int slot) const {
  for (const std::size_t position : seat(id).latest) {
    if (answers[position].slot == slot) return &answers[position];
  }
  return nullptr;
}

}  // namespace qi::room
