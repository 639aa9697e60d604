#pragma once

#include "board/step.hpp"

namespace qi::board {

// The damage that a defender takes, given the two totals.
int resolve(int attack, Stance stance, int reply);

// The piece whose turn it is starts a fight, and attacks first.
void start_fight(Step& step, PieceId target);
void attack(Step& step);
void reply(Step& step, Stance stance);

// Takes the step of a fight that needs nobody's choice.
void continue_fight(Step& step);

}  // namespace qi::board
