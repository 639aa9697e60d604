#pragma once

#include <vector>

#include "room/state/room.hpp"

// How the class did the first time that it met each question.
namespace qi::room {

// By question. One from an earlier lesson has none.
std::vector<Tally> first_tries(const Room& room);

// The questions that anyone missed at the first try, by how many did.
std::vector<quiz::QuestionId> missed(const Room& room);

}  // namespace qi::room
