#pragma once

#include <map>
#include <memory>
#include <string>

#include "app/venues/break_venue.hpp"
#include "app/venues/free_play_venue.hpp"

namespace qi::app {

// The places where isles are being played.
class Venues {
 public:
  explicit Venues(School& school) : school_(school) {}

  // The room's own, which lasts as long as the room is in memory.
  std::shared_ptr<BreakVenue> of(const std::shared_ptr<LiveRoom>& live);
  // It lasts as long as anyone holds it, or a duel in it waits for its player.
  std::shared_ptr<FreePlayVenue> of(const store::Harbour& harbour);

  // Gives a room one of the teacher's controls. One that cuts a break's play short goes through its
  // venue, so `done` may wait a moment.
  void control(LiveRoom& live, room::Control control, store::Done done);

  // Tells everyone, in every harbour, of a change that a teacher has made.
  void refresh_free_play();

 private:
  School& school_;
  std::map<std::string, std::shared_ptr<BreakVenue>> breaks_;         // By room code.
  std::map<std::string, std::shared_ptr<FreePlayVenue>> free_plays_;  // By harbour key.
};

}  // namespace qi::app
