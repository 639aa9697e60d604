#pragma once

#include <algorithm>

#include "room/state/seat.hpp"
#include "room/state/tuning.hpp"

// How long one pupil is waited for.
namespace qi::room {

// A question's deadline, stretched for a pupil who has more time.
inline Millis own_deadline(const Seat& seat, Millis from, Millis deadline, const Tuning& tuning) {
  if (!seat.support.more_time) return deadline;
  return from + (deadline - from) * tuning.care.more_time_percent / 100;
}

// A pupil who has dropped gets only a short grace.
inline Millis patience(const Seat& seat, Millis deadline, const Waits& waits) {
  return seat.away_since ? std::min(deadline, *seat.away_since + waits.away_ms) : deadline;
}

// A pupil who drops with a question on their device may answer it in time, and be unable to say so.
// This is when their answer can no longer be taken, given that it came up at `from`.
inline Millis last_chance(const Seat& seat, Millis from, Millis deadline, const Waits& waits) {
  const Millis held = deadline + waits.hold_ms;
  if (seat.away_since) {
    return *seat.away_since < from ? patience(seat, deadline, waits)
                                   : std::min(held, *seat.away_since + waits.queue_ms);
  }
  if (!seat.came_back) return deadline;
  return std::max(deadline, std::min(held, *seat.came_back) + waits.flush_ms);
}

}  // namespace qi::room
