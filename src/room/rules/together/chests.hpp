#pragma once

#include <vector>

#include "board/powers.hpp"
#include "room/rules/common/draft.hpp"

// Every right answer fills the pupil's own chest, and a full one lets them play a card.
namespace qi::room {

// What a right answer to this card, given now, puts in the seat's chest.
int fill_for(const Draft& draft, const Seat& seat, const quiz::Card& card);

// The cards in the seat's next chest, if it can be opened now.
std::vector<board::PowerCard> cards_in_chest(const Room& room, const Tuning& tuning, SeatId id);

Result<> play_card(Draft& draft, Author author, const PlayCard& move);

// A crew without pupils plays one card after a good round.
void play_for_bots(Draft& draft);

// When the game ends, whatever is still in its pupils' chests is paid to each crew.
void empty_chests(Draft& draft);

}  // namespace qi::room
