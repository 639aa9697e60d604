#pragma once

#include "room/rules/led/grouping.hpp"
#include "room/views/view.hpp"

// How a class answered a question, with no names.
namespace qi::room {

// What a chart may say beyond its counts.
struct Telling {
  bool revealed = false;
  bool pickable = false;  // The teacher can put a wrong typed answer on the projector.
};

Chart chart_of(const Room& room, const Tuning& tuning, const quiz::Card& card,
               std::span<const Column> columns, Telling telling);

// The bar that a typed answer has.
Bar bar_of(const Group& group, const Tuning& tuning);

// The common questions of the together round that has just closed, with their keys and counts.
std::vector<QuestionView> show_recap(const Room& room, const Tuning& tuning);

}  // namespace qi::room
