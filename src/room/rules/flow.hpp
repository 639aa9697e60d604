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

// When the present wait ends.
Millis wait_ends(const Room& room, const Tuning& tuning);

}  // namespace qi::room
