#pragma once

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"
#include "room/views/view.hpp"

// The part of the projection that shows chests and their cards. Only projection.cpp uses it.
namespace qi::room {

ChestView show_chest(const Room& room, const Tuning& tuning, SeatId id);

// The cards that have just been played, oldest first.
std::vector<LandingView> show_landings(const Room& room, Millis now);

// How many right answers a crew has given in this sprint.
int right_in(const Room& room, const Sprint& sprint, board::PieceId crew);

}  // namespace qi::room
