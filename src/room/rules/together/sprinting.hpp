#pragma once

#include "room/rules/common/draft.hpp"

// The questions part of a together round.
namespace qi::room {

// The questions that are kept back to be common, which nobody sees before their round.
std::vector<quiz::QuestionId> choose_reserved(Draft& draft);

// A round is never cut short, which would cost slow readers most, so the game ends between two.
bool has_time_for_round(const Draft& draft);

// Opens one unless it would run too far past the bell, and says which.
bool open_sprint(Draft& draft);

// A card can be answered after its round, so an answer that waited for the Wi-Fi is still kept.
// After the game there is only the time that a device needs to send its queue.
bool takes_cards(const Room& room, Millis now, const Tuning& tuning);
Result<> answer_card(Draft& draft, Author author, const AnswerCard& move);

// A sprint ends at its deadline, or early once half of the class has nothing left. It runs
// on for a pupil with more time, while the others go on answering.
Millis sprint_due(const Room& room, const Sprint& sprint, const Tuning& tuning);

// Notes which seats are on one device, for `Room::is_held_back`.
void share_devices(Draft& draft, std::vector<std::vector<SeatId>> groups);

// Works out each crew's share of its scored questions.
board::SettleShares close_sprint(Draft& draft, const Sprint& sprint);

}  // namespace qi::room
