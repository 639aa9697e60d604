#pragma once

#include "app/school/school.hpp"

// What passes between a game's questions and the library.
namespace qi::app {

// Changes a key in a game, and then wherever else the teacher has that question.
void correct_key(Teacher& teacher, LiveRoom& live, const room::SetKey& order,
                 const store::Done& done);

// Gives a room that is about to start the library's latest wording of its questions.
void refresh_questions(Teacher& teacher, LiveRoom& live);

// Keeps the questions that anyone missed as a set that follows their own, and gives its id.
void keep_missed_set(Teacher& teacher, const room::Room& room,
                     const std::function<void(Result<std::string>)>& done);

}  // namespace qi::app
