#pragma once

#include "room/rules/common/draft.hpp"

// What led questions are worth to the crews, and to the class in its last stand.
namespace qi::room {

// Each crew's percentage right in a question that is revealed.
std::vector<int> shares_in(const Room& room, const LedQuestion& question);

// A question is paid for only as the class leaves it, so its key can be corrected until then.
std::optional<board::PayQuestion> take_payment(Draft& draft);

// How many more questions must be paid for before the crews move, unless they will not.
std::optional<int> questions_to_move(const Room& room);

// Each crew's mean share since it last moved.
board::SettleShares shares_of_round(const Room& room);

// How the class did in a led question, by each pupil's later answer.
Tally last_words(const Room& room, const LedQuestion& question);

// What the Kraken has left, from 100 down to 0, of the improvement that the class must make.
// That is `percent` of its misses put right.
int stand_health(const Room& room, int percent);

}  // namespace qi::room
