#pragma once

#include "board/step.hpp"

// What tiles, fights and quizzes do to a piece.
namespace qi::board {

void change_points(Step& step, PieceId crew, int change, PointsCause cause);
void heal(Step& step, PieceId piece, int amount, HealthCause cause);
void hurt(Step& step, PieceId piece, int damage, HealthCause cause);
void grant_reward(Step& step, PieceId crew, quiz::Reward reward);
Buff draw_buff(const BuffTable& table, Random& random);

}  // namespace qi::board
