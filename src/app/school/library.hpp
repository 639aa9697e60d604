#pragma once

#include <string>

#include "app/school/school.hpp"

// The built-in sets and the teacher's own, as one library.
namespace qi::app {

Result<sets::Set> find_set(Teacher& teacher, const std::string& id);

// A set's playable questions, unless it has none.
Result<formats::LessonQuestions> questions_of(Teacher& teacher, const std::string& id);

// After a teacher has changed a set, brings up to date every lesson that could follow it. `done` is
// told when their own are stored.
void follow_library(Teacher& teacher, const store::Done& done);

}  // namespace qi::app
