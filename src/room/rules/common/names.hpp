#pragma once

#include <set>
#include <string>

#include "core/random.hpp"
#include "core/refusal.hpp"
#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {

// A typed name made fit to show, unless it is empty or longer than `longest`.
Result<std::string> tidy_name(std::string_view typed, std::size_t longest);

// Sees through case, spacing and digits that stand for letters.
bool is_rude(const std::string& name, const Names& names);

std::string generated_name(const Names& names, Random& random);

// A name never takes over a seat: a second Sam becomes "Sam 2". `own` is the seat being named.
std::string told_apart(const Room& room, const std::string& name, SeatId own);

// The name itself or, if it folds to one that is taken, the name with the next free number.
std::string numbered_name(const std::string& name, const std::set<std::string>& taken);

// The longest that a pupil and that a teacher may type.
constexpr std::size_t longest_nickname = 20;
constexpr std::size_t longest_name = 40;

}  // namespace qi::room
