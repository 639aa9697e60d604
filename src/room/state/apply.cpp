#include "room/state/apply.hpp"

#include "core/match.hpp"
#include "room/state/applier.hpp"

namespace qi::room {

void Applier::operator()(const Introducing& event) {
  room_.introduction = event.until.transform([&](Millis until) { return Beat{room_.now, until}; });
}

void Applier::operator()(const Started& event) {
  room_.introduction.reset();
  room_.started = room_.now;
  room_.bell = event.bell;
  room_.reserved = {event.reserved.begin(), event.reserved.end()};
}

void Applier::operator()(const Paused& event) {
  room_.paused = event.cause;
}

void Applier::operator()(const Resumed&) {
  room_.paused.reset();
}

void Applier::operator()(const TimeAdded& event) {
  match(
      room_.activity, [&](Beat& beat) { beat.until += event.by; },
      [&](Quiz& open) {
        if (open.reveal) {
          open.reveal->until += event.by;
        } else {
          (open.floor ? open.floor->deadline : open.limit) += event.by;
        }
      },
      [&](Leading&) { room_.led.back().askings.back().deadline.value() += event.by; },
      [&](auto& timed) { timed.deadline += event.by; });
}

void Applier::operator()(const BellDelayed& event) {
  room_.bell.value() += event.by;
}

void Applier::operator()(const Played& event) {
  board::apply(room_.game, event.event);
  ++room_.board_events;
  room_.activity = Beat{room_.now, room_.now};
  if (!room_.game.ending) return;
  room_.ended = room_.now;
  room_.paused.reset();
  room_.introduction.reset();
}

void Applier::operator()(const BeatBegan& event) {
  room_.activity = Beat{room_.now, event.until};
}

void Applier::operator()(const BallotOpened& event) {
  ++room_.prompts;
  room_.activity = Ballot{.id = event.id, .from = room_.now, .deadline = event.deadline};
}

void Applier::operator()(const Voted& event) {
  std::get<Ballot>(room_.activity).votes[event.seat] = event.option;
}

void Applier::operator()(const PollOpened& event) {
  ++room_.prompts;
  room_.activity = Poll{.id = event.id, .from = room_.now, .deadline = event.deadline};
}

void Applier::operator()(const Steered& event) {
  std::get<Poll>(room_.activity).votes[event.seat] = event.vote;
}

void Applier::operator()(const MovesBegan& event) {
  room_.moves_until = event.until;
}

void apply(Room& room, const Entry& entry, const Event& event) {
  room.now = entry.at;
  std::visit(Applier(room, entry), event);
}

void close_entry(Room& room, const Entry& entry) {
  ++room.entries;
  if (!entry.author || !entry.author->attempt) return;
  room.seats.at(index(entry.author->seat)).attempts.push_back(*entry.author->attempt);
}

void apply(Room& room, const Entry& entry) {
  for (const Event& event : entry.events) apply(room, entry, event);
  close_entry(room, entry);
}

}  // namespace qi::room
