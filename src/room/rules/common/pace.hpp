#pragma once

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

// Which pace a game has, and how long things take at the together pace.
namespace qi::room {

// In the lobby, the pace that the game would have if it started now.
board::Pace pace_of(const Room& room, const Tuning& tuning);

int scored_per_round(const Settings& settings, const Tuning& tuning);

// `reading` is an ordinary reader's time for the scored questions, and `extra` the part of it that
// a plain limit does not allow for.
Millis sprint_length(const Settings& settings, const Tuning& tuning, Millis reading, Millis extra);

// A game with no bell is planned as one of the default length.
Millis planned_length(const Settings& settings, const Tuning& tuning);

// With questions of ordinary length.
int expected_rounds(const Settings& settings, const Tuning& tuning);

// Counting the one that is about to open.
int rounds_left(const Room& room, Millis now, const Tuning& tuning);

// At the turns pace, where rounds differ too much to be counted whole.
double expected_turns(const Settings& settings, const Tuning& tuning);

// The length of game that suits a set.
int minutes_suggested(std::size_t questions, const Tuning& tuning);

// How long a set takes at the led pace, with no talk.
int minutes_led(std::size_t questions, const Settings& settings, const Tuning& tuning);

// How long a set lasts before its scored questions repeat.
int minutes_filled(std::size_t questions, const Settings& settings, const Tuning& tuning);

// How long a round takes at the together pace, with questions of a usual length.
Millis ordinary_round(const Settings& settings, const Tuning& tuning);

}  // namespace qi::room
