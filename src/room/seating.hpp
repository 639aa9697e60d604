#pragma once

#include <string>

#include "room/draft.hpp"

namespace qi::room {

// Gives a pupil a seat in the smallest crew, whether or not the game has started.
Result<> take_seat(Draft& draft, const std::string& key, AttemptId attempt, const Join& join);

Result<> dress(Draft& draft, Author author, Look look);

// Until when a seat that has yet to act is waited for. One that has dropped gets a short grace.
Millis patience(const Seat& seat, Millis deadline, const Waits& waits);

}  // namespace qi::room
