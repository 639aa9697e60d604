#include "room/rules/led/grouping.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <map>

#include "core/text.hpp"

namespace qi::room {
namespace {

// The last stand's first tries, and two askings.
constexpr int most_columns = 3;

std::string likeness_of(const quiz::Question& question, const quiz::Response& response) {
  return match(
      kind_of(question), [](const quiz::Picked&) { return std::string(); },
      [](const quiz::Slotted&) { return std::string(); },
      [&](const quiz::Words& words) {
        return words.match_case ? response.typed : folded(response.typed);
      },
      [&](const quiz::Algebra&) { return as_drawn(question, response.typed); },
      [&](const quiz::Number& number) {
        const std::optional<double> value = number.value_of(response);
        return value ? std::format("{}", *value) : folded(response.typed);
      });
}

}  // namespace

Column first_column(const Room& room, quiz::QuestionId question) {
  return column_of(room, [&](const Seat& seat) -> const GivenAnswer* {
    const auto found = std::ranges::find(seat.answers, question, &GivenAnswer::question);
    const bool counts = found != seat.answers.end() && room.is_first_try(*found) &&
                        seat.climbed_card(*found) == nullptr;
    return counts ? &*found : nullptr;
  });
}

std::vector<Column> columns_of(const Room& room, const LedQuestion& question) {
  std::vector<Column> columns;
  if (!room.stand.empty()) columns.push_back(first_column(room, question.card.question));
  for (const Asking& asking : question.askings) {
    columns.push_back(column_of(room, [&](const Seat& seat) { return seat.answer_in(asking.id); }));
  }
  return columns;
}

std::vector<Group> groups_in(const quiz::Question& question, std::span<const Column> columns) {
  if (!question.choices.empty()) return {};
  std::vector<Group> groups;
  std::map<std::pair<std::string, bool>, std::size_t> places;
  for (int column = 0; column < std::ssize(columns); ++column) {
    for (const auto& [seat, given] : columns[column]) {
      const auto [place, is_new] =
          places.try_emplace({likeness_of(question, given->response), given->right}, groups.size());
      if (is_new) {
        groups.push_back({.id = (static_cast<int>(seat) * most_columns) + column,
                          .text = given->response.typed,
                          .right = given->right,
                          .counts = std::vector<int>(columns.size())});
      }
      Group& group = groups[place->second];
      ++group.counts[column];
      group.members.emplace_back(seat, given);
      // The teacher picked these very words.
      if (given->shown && !std::exchange(group.shown, true)) group.text = given->response.typed;
    }
  }
  std::ranges::stable_sort(groups, std::greater{},
                           [](const Group& group) { return group.members.size(); });
  return groups;
}

Result<> show_answer(Draft& draft, Leading leading, ShowAnswer order) {
  const Room& room = draft.room();
  std::vector<Group> groups;
  if (leading.showing) {
    const LedQuestion& question = room.led[*leading.showing];
    groups = groups_in(room.question(question.card.question), columns_of(room, question));
  }
  const auto group = std::ranges::find(groups, order.answer, &Group::id);
  if (group == groups.end()) return refuse(Cause::not_found, "Nobody gave that answer.");
  if (group->shown == order.shown) return {};
  for (const auto& [seat, given] : group->members) {
    if (given->shown == order.shown) continue;
    const auto position = static_cast<int>(given - room.seat(seat).answers.data());
    draft.emit(AnswerShown{seat, position, order.shown});
    if (order.shown) break;
  }
  return {};
}

}  // namespace qi::room
