#pragma once

#include "room/rules/common/draft.hpp"

// Buzz: the first to buzz answers, and a miss locks that crew out and reopens it for the rest.
namespace qi::room {

Result<> buzz(Draft& draft, Author author, Buzz move);

Millis buzz_due(const Room& room, const Quiz& quiz, const Tuning& tuning);

// Marks the buzzer's answer, lets a bot buzz, or closes the question.
void continue_buzz(Draft& draft, const Quiz& quiz);

// Closes the question at once. Only a right answer already given earns anything.
void close_buzz(Draft& draft, const Quiz& quiz);

}  // namespace qi::room
