#pragma once

#include "room/rules/common/draft.hpp"

// Carries a game from each wait to the next.
namespace qi::room {

void start_game(Draft& draft);

// Gives the board a command, then plays on until there is something to show or to ask.
void play(Draft& draft, board::Command command);

// Ends the game for the teacher. A break that is under way is paid as it stands.
void end_game(Draft& draft);

// Ends the present wait. `cut_short` says that the teacher did, and not the clock.
void move_on(Draft& draft, bool cut_short);

// What the space bar does: it ends a pause, or else the present wait. At the led pace that is all
// of the crews' moves.
void press_next(Draft& draft);

// When the present wait ends, unless only the teacher can end it.
std::optional<Millis> wait_ends(const Room& room, const Tuning& tuning);

}  // namespace qi::room
