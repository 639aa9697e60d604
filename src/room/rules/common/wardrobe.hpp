#pragma once

#include <span>
#include <vector>

#include "room/rules/common/draft.hpp"

// Every right answer earns a shell, and shells buy things to wear.
namespace qi::room {

// What a seat has earned in this room, less what it has spent in it.
int shells_gained(const Room& room, const Seat& seat);
int shells_of(const Room& room, const Seat& seat);
std::vector<Extra> extras_of(const Seat& seat);

Result<> check(Look look, std::span<const Extra> owned);
Result<> dress(Draft& draft, Author author, Look look);
Result<> buy(Draft& draft, Author author, Extra extra);

}  // namespace qi::room
