#pragma once

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"
#include "room/views/view.hpp"

// What is shown of the led pace and the last stand. `own` is null for the stage.
namespace qi::room {

LedView show_led(const Room& room, const Tuning& tuning, const Seat* own);

// The question that is on show, less its timer.
QuizView show_led_quiz(const Room& room, const Tuning& tuning, const LedQuestion& question,
                       const Seat* own);

}  // namespace qi::room
