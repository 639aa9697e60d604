#pragma once

#include <algorithm>

#include "room/seat.hpp"
#include "room/tuning.hpp"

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

}  // namespace qi::room
