#pragma once

#include "board/event.hpp"
#include "board/tuning.hpp"
#include "mind/emotions.hpp"

// A game keeps what has lately happened to each piece, and emotions are worked out from that. So
// they need no events of their own, and follow whatever personality a piece is given.
namespace qi::board {

// Called by `apply` before the event has changed anything.
void remember(Game& game, const Event& event);

mind::Emotions emotions_of(const Game& game, const Minds& minds, PieceId piece);

}  // namespace qi::board
