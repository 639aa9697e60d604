#pragma once

#include "room/rules/common/draft.hpp"

// The vote of a together round: every crew chooses its route and its stance at once, in secret.
namespace qi::room {

void open_poll(Draft& draft);
Result<> steer(Draft& draft, Author author, const Steer& move);

// A poll closes at its deadline, or once everyone who is there and has a choice has voted.
Millis poll_due(const Room& room, const Poll& poll, const Tuning& tuning);

board::TakeRoutes close_poll(Draft& draft, const Poll& poll);

}  // namespace qi::room
