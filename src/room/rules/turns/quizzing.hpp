#pragma once

#include "room/rules/common/draft.hpp"

// What the three quiz modes share, and the whole of Normal and Time Rush.
namespace qi::room {

void open_quiz(Draft& draft);

// The quiz that a pupil's move is meant for, if it is open to their crew.
Result<const Quiz*> quiz_open_to(const Draft& draft, SeatId seat, PromptId id);

Result<> answer(Draft& draft, Author author, const Answer& move);

Result<> pass(Draft& draft, Author author, Pass move);

// How many of the quiz's questions are not void, and how many of those a pupil has answered or
// passed.
int questions_in(const Room& room, const Quiz& quiz);
int questions_done(const Room& room, const Quiz& quiz, SeatId seat);

// When a pupil's answer can no longer be taken.
Millis last_chance(const Room& room, const Quiz& quiz, SeatId seat, const Tuning& tuning);

// A quiz closes at its deadline, or once everyone who is there has answered.
Millis quiz_due(const Room& room, const Quiz& quiz, const Tuning& tuning);

// Marks each crew on the answer that most of its pupils gave, and shows the keys.
void close_quiz(Draft& draft, const Quiz& quiz);

// Shows the keys, with an outcome for each of the quiz's crews.
void reveal(Draft& draft, const Quiz& quiz, std::vector<Outcome> outcomes);

// The sum of the crews' shares right in a quiz that is revealed. In Buzz one pupil answers for all.
int percents_right(const Room& room, const Quiz& quiz);

}  // namespace qi::room
