#pragma once

#include "room/rules/common/command.hpp"
#include "room/rules/common/draft.hpp"

// The ways into and out of a seat. A newcomer joins the smallest crew, except that a guest at a
// class game that has begun waits for the teacher.
namespace qi::room {

Result<> join(Draft& draft, const std::string& key, AttemptId attempt, const Join& move);
Result<> enrol(Draft& draft, const Enrol& pupil);

// Takes over the seat that a handover code was made for.
Result<> claim(Draft& draft, const std::string& key, AttemptId attempt, const Claim& move);

Result<> leave(Draft& draft, Author author);
void set_standing(Draft& draft, SeatId id, Standing standing);

// Pauses the game when many drop at once, and resumes it when most of them are back.
void set_presence(Draft& draft, Presence presence);

}  // namespace qi::room
