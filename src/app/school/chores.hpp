#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/school/school.hpp"

// Work on all of a class's games. It takes them one at a time, so that it needs little memory and
// no room waits for it.
namespace qi::app {

using GameStep = std::function<void(const std::string& code, store::Done done)>;

// It stops at the first step that fails. A step that lets go of its `done` ends it silently.
void for_each_game(Teacher& teacher, std::vector<std::string> codes, GameStep step,
                   store::Done done);

// Those that are under way, added up.
formats::Chores chores_of(Teacher& teacher);

// Erases the pupil from every game of their class, and then from its list.
void erase_pupil(Teacher& teacher, const store::Pupil& pupil, const store::Done& done);

// Erases its games, and then the class with its pupils.
void erase_class(Teacher& teacher, room::ClassId id, const store::Done& done);

// Oldest first.
std::vector<std::string> games_of_class(store::Holdings& own, room::ClassId id);

// The games in which they have a seat, and those of their class of which that is not known.
std::vector<std::string> games_of_pupil(store::Holdings& own, const store::Pupil& pupil);

}  // namespace qi::app
