#pragma once

#include "room/draft.hpp"

// The questions part of a together round.
namespace qi::room {

// Opens one unless it would run too far past the bell, and says which.
bool open_sprint(Draft& draft);

// A card can be answered at any time, so an answer that waited for the Wi-Fi is still kept.
Result<> answer_card(Draft& draft, Author author, const AnswerCard& move);

// A sprint ends at its deadline, or early once practice has run dry for half of the class. It runs
// on for a pupil with more time, while the others go on practising.
Millis sprint_due(const Room& room, const Sprint& sprint, const Tuning& tuning);

// Works out each crew's share of its scored questions.
board::SettleShares close_sprint(Draft& draft, const Sprint& sprint);

}  // namespace qi::room
