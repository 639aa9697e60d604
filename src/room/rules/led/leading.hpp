#pragma once

#include "room/rules/common/draft.hpp"

// The steps by which a teacher takes a class through a question: ask, count, perhaps ask again, and
// reveal. The led pace and the last stand both use them.
namespace qi::room {

// Those of the last stand, or else of the set, in order and less any that is void.
std::vector<quiz::QuestionId> questions_to_lead(const Room& room);

// A drill at the led pace, which goes on until the teacher ends it.
bool leads_for_ever(const Room& room);

// The first of them whose key has not been shown.
std::optional<quiz::QuestionId> next_to_lead(const Room& room);

// Opens the next question or begins the last stand, and says whether there was either.
bool lead_on(Draft& draft);

// Takes the next step within the questions already opened, and says whether there was one.
bool step_on(Draft& draft, Leading leading);

// The position of the latest question before this one that can be looked at again.
std::optional<int> earlier_than(const Room& room, int position);

// Opens an asking that has just been closed or, at any other step, turns to the question before.
Result<> step_back(Draft& draft, Leading leading);

bool can_ask_again(const Room& room, Leading leading);
Result<> ask_again(Draft& draft, Leading leading);

// An answer that waited for the Wi-Fi is taken until the key is shown.
Result<> answer_led(Draft& draft, Author author, const Answer& move);

// A timed asking closes at its deadline, or once everyone who is there has answered.
std::optional<Millis> asking_due(const Room& room, const Tuning& tuning);

}  // namespace qi::room
