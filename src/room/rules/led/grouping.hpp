#pragma once

#include <span>
#include <string>
#include <vector>

#include "room/rules/common/draft.hpp"

// A class's answers to one question, set out for a chart.
namespace qi::room {

// The answers of one asking, oldest first.
using Column = std::vector<std::pair<SeatId, const GivenAnswer*>>;

// Every seat's answer that `find` gives, unless it gives null.
Column column_of(const Room& room, const auto& find) {
  Column column;
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    if (const GivenAnswer* given = find(room.seat(id))) column.emplace_back(id, given);
  }
  std::ranges::stable_sort(column, {}, [](const auto& each) { return each.second->at; });
  return column;
}

// The first tries at a question, in any form that shows its own choices.
Column first_column(const Room& room, quiz::QuestionId question);

// One for each asking, after one for the game's first tries if this is the last stand.
std::vector<Column> columns_of(const Room& room, const LedQuestion& question);

// Typed answers that differ only in case, spacing or the way that a number or a sign is written.
// `id` comes from the first of them, so it stays the same as more arrive.
struct Group {
  int id = 0;
  std::string text;
  bool right = false;
  bool shown = false;
  std::vector<int> counts;  // By column.
  Column members;
};

// The largest first.
std::vector<Group> groups_in(const quiz::Question& question, std::span<const Column> columns);

// Puts a typed answer to the question on show on the projector, or takes it off.
Result<> show_answer(Draft& draft, Leading leading, ShowAnswer order);

}  // namespace qi::room
