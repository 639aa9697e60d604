#pragma once

#include "room/rules/common/draft.hpp"

// A crew makes each of its choices on the board by vote.
namespace qi::room {

void open_ballot(Draft& draft);
Result<> vote(Draft& draft, Author author, Vote move);

// A ballot closes at its deadline, or as soon as no missing vote could change it.
Millis ballot_due(const Room& room, const Ballot& ballot, const Tuning& tuning);

// What the crew has chosen. A bot, or a crew with no votes, makes the sensible choice.
board::Choose count_votes(Draft& draft, const Ballot& ballot);

}  // namespace qi::room
