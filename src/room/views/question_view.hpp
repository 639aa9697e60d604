#pragma once

#include "room/state/room.hpp"
#include "room/views/view.hpp"

// The part of the projection that shows questions. Only projection.cpp uses it.
namespace qi::room {

// `given` is the viewer's own answer, if any. Nothing of the key is shown unless `revealed`.
QuestionView show(const quiz::Question& question, const quiz::Card& card, const GivenAnswer* given,
                  bool revealed, Support support);

// A pupil's next cards, without their keys.
std::vector<CardView> show_hand(const Room& room, const Seat& seat);

// The last cards that a pupil answered, with their keys.
std::vector<CardView> show_marked(const Room& room, const Seat& seat);

}  // namespace qi::room
