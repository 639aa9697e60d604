#include <algorithm>
#include <format>
#include <utility>

#include "room/state/applier.hpp"

namespace qi::room {

// A key holds one seat, and a seat has one key or none.
void Applier::hold(SeatId id, const std::string& key) {
  if (const auto other = room_.seat_held_by(key)) seat(*other).key.clear();
  room_.holders.erase(seat(id).key);
  seat(id).key = key;
  seat(id).handover.clear();
  if (!key.empty()) room_.holders[key] = id;
}

void Applier::enter_crew(SeatId id) {
  if (seat(id).standing != Standing::seated) return;
  room_.crews.at(index(seat(id).crew)).seats.push_back(id);
}

// A vote stays with the crew that it was cast for, so it goes when the pupil does.
void Applier::leave_crew(SeatId id) {
  std::erase(room_.crews[index(seat(id).crew)].seats, id);
  if (auto* ballot = std::get_if<Ballot>(&room_.activity)) ballot->votes.erase(id);
  if (auto* poll = std::get_if<Poll>(&room_.activity)) poll->votes.erase(id);
}

void Applier::come_back(Seat& seat, Millis away_since) {
  if (std::exchange(seat.away_since, std::nullopt)) seat.came_back = room_.now;
  if (const auto* sprint = std::get_if<Sprint>(&room_.activity)) {
    seat.missed += room_.now - std::max(away_since, sprint->from);
  }
}

// A stand-in for one-screen play is the only seat that nobody signs for.
void Applier::operator()(const SeatTaken& event) {
  if (index(event.seat) == room_.seats.size()) room_.seats.emplace_back();
  seat(event.seat) = {
      .name = entry_.author ? words() : std::format("Crew {}", index(event.crew) + 1),
      .look = event.look,
      .crew = event.crew,
      .asked_at = room_.now};
  hold(event.seat, event.key);
  enter_crew(event.seat);
  come_back(seat(event.seat), Millis{0});
}

void Applier::operator()(const Enrolled& event) {
  seat(event.seat).brought = event.brought;
}

void Applier::operator()(const Matched& event) {
  seat(event.seat).pupil = event.pupil;
}

void Applier::operator()(const Reseated& event) {
  leave_crew(event.seat);
  seat(event.seat).crew = event.crew;
  enter_crew(event.seat);
}

void Applier::operator()(const Renamed& event) {
  seat(event.seat).name = words();
}

void Applier::operator()(const StandingChanged& event) {
  Seat& changed = seat(event.seat);
  leave_crew(event.seat);
  changed.standing = event.standing;
  changed.walked_out = event.standing == Standing::removed && entry_.author &&
                       entry_.author->attempt && entry_.author->seat == event.seat;
  enter_crew(event.seat);
  // Time out of the room is excused like time away.
  if (const auto* sprint = std::get_if<Sprint>(&room_.activity)) {
    changed.missed = room_.now - sprint->from;
  }
  if (event.standing != Standing::erased) return;
  hold(event.seat, "");
  room_.answer_count -= static_cast<int>(changed.answers.size());
  changed = {.crew = changed.crew, .standing = Standing::erased};
}

void Applier::operator()(const Supported& event) {
  seat(event.seat).support = event.support;
}

void Applier::operator()(const Dressed& event) {
  seat(event.seat).look = event.look;
}

void Applier::operator()(const Bought& event) {
  seat(event.seat).bought.push_back(event.price);
}

void Applier::operator()(const Found& event) {
  seat(event.seat).found.push_back(event.extra);
}

void Applier::operator()(const AlbumBrought& event) {
  seat(event.seat).brought = {.shells = event.album.shells, .extras = event.album.extras};
  seat(event.seat).self_declared = true;
}

void Applier::operator()(const PresenceChanged& event) {
  Seat& changed = seat(event.seat);
  if (event.present) return come_back(changed, changed.away_since.value_or(room_.now));
  changed.away_since = room_.now;
}

void Applier::operator()(const HandoverOffered& event) {
  seat(event.seat).handover = event.key;
}

void Applier::operator()(const SeatMoved& event) {
  hold(event.seat, event.key);
  come_back(seat(event.seat), seat(event.seat).away_since.value_or(room_.now));
}

void Applier::operator()(const SeatsReleased&) {
  for (const SeatId id : ids<SeatId>(room_.seats.size())) hold(id, "");
}

void Applier::operator()(const SeatCleared& event) {
  (*this)(StandingChanged{event.seat, Standing::erased});
}

void Applier::operator()(const DevicesShared& event) {
  for (Seat& each : room_.seats) each.shares_with.clear();
  for (const std::vector<SeatId>& group : event.groups) {
    for (const SeatId id : group) std::erase(seat(id).shares_with = group, id);
  }
}

void Applier::operator()(const Locked& event) {
  room_.locked = event.locked;
}

}  // namespace qi::room
