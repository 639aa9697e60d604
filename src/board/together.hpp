#pragma once

#include <span>

#include "board/step.hpp"

// What is different on the board when the whole class plays at once. Tiles, buffs, fights and the
// boss are the same code as at the turns pace.
namespace qi::board {

void set_pace(Step& step, SetPace set);

// What a crew gets for a percentage right, in a together round or one led question.
int question_points(const Game& game, const Tuning& tuning, PieceId crew, int percent);
void pay_question(Step& step, std::span<const int> percents);

// Each crew's share sets its reward and its points for the round, and in Co-op strikes the boss.
// At the led pace it sets only the reward, since each question has been paid for.
void settle_shares(Step& step, std::span<const Share> shares);

// Every standing crew rolls, and is offered its routes.
void roll_together(Step& step);

void take_routes(Step& step, std::span<const RouteChoice> choices);

// A crew fights a foe that has ended on its tile or else heals an ally there, before the tile acts.
void arrive(Step& step, PieceId crew);

// Nobody waits for one crew's choice: it has voted on its stance, and the rest is chosen for it.
Option choice_without_asking(Step& step);

}  // namespace qi::board
