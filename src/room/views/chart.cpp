#include "room/views/chart.hpp"

#include <algorithm>

#include "room/rules/common/names.hpp"
#include "room/views/question_view.hpp"

namespace qi::room {
namespace {

// More could not be read from the back of a room.
constexpr std::size_t most_typed_bars = 5;
constexpr int most_spellings = 3;

// A bar for each choice. `has` says whether some picks count towards one.
std::vector<Bar> bars_for(const quiz::Card& card, std::span<const Column> columns,
                          const auto& has) {
  std::vector<Bar> bars;
  for (const int choice : card.order) {
    Bar& bar = bars.emplace_back();
    for (const Column& column : columns) {
      bar.counts.push_back(static_cast<int>(std::ranges::count_if(
          column, [&](const auto& each) { return has(each.second->response.picked, choice); })));
    }
  }
  return bars;
}

std::vector<Bar> choice_bars(const quiz::Picked& kind, const quiz::Card& card,
                             std::span<const Column> columns, bool revealed) {
  std::vector<Bar> bars = bars_for(card, columns, std::ranges::contains);
  if (!revealed) return bars;
  for (auto [bar, choice] : std::views::zip(bars, card.order)) bar.right = kind.is_key(choice);
  return bars;
}

std::vector<ChartPart> slot_bars(const quiz::Slotted& kind, const quiz::Card& card,
                                 std::span<const Column> columns, bool revealed) {
  std::vector<ChartPart> parts;
  for (const int key : kind.key()) {
    const std::size_t slot = parts.size();
    parts.push_back({bars_for(
        card, columns, [slot](const auto& picks, int choice) { return picks[slot] == choice; })});
    if (!revealed) continue;
    for (auto [bar, choice] : std::views::zip(parts.back().bars, card.order))
      bar.right = choice == key;
  }
  return parts;
}

void add_to(Bar& bar, const Group& group) {
  bar.counts.resize(group.counts.size());
  std::ranges::transform(bar.counts, group.counts, bar.counts.begin(), std::plus{});
}

// The bar of right answers names the commonest of them, and says if there were more.
void name_in(Bar& right, const Group& group, int place) {
  if (place > most_spellings + 1) return;
  const std::string name = place > most_spellings ? "…" : group.text;
  right.text = right.text ? *right.text + " · " + name : name;
}

// With the key, all right answers are one bar. Those that have no room are counted in the last.
std::vector<Bar> typed_bars(const std::vector<Group>& groups, const Tuning& tuning,
                            Telling telling) {
  Bar right{.right = true};
  int spellings = 0;
  Bar rest;
  std::vector<Bar> bars;
  auto picked_to_come = static_cast<std::size_t>(std::ranges::count(groups, true, &Group::shown));
  for (const Group& group : groups) {
    if (group.shown) --picked_to_come;
    if (telling.revealed && group.right) {
      name_in(right, group, ++spellings);
      add_to(right, group);
    } else if (group.shown ||
               (telling.pickable && bars.size() + picked_to_come < most_typed_bars)) {
      bars.push_back(bar_of(group, tuning));
    } else {
      add_to(rest, group);
    }
  }
  if (!rest.counts.empty()) bars.push_back(std::move(rest));
  if (telling.revealed) {
    for (Bar& bar : bars) bar.right = false;
  }
  if (right.text) bars.insert(bars.begin(), std::move(right));
  return bars;
}

}  // namespace

Bar bar_of(const Group& group, const Tuning& tuning) {
  Bar bar{.counts = group.counts, .answer = group.id};
  if (group.shown) {
    bar.text = group.text;
  } else if (is_rude(group.text, tuning.names)) {
    bar.read_first = true;
  }
  return bar;
}

Chart chart_of(const Room& room, const Tuning& tuning, const quiz::Card& card,
               std::span<const Column> columns, Telling telling) {
  const quiz::Question& question = room.question(card.question);
  Chart chart;
  for (const Column& column : columns) {
    Tally tally;
    for (const GivenAnswer* given : column | std::views::values) tally.add(given->right);
    chart.columns.push_back({tally.answered, {}});
    if (telling.revealed) chart.columns.back().right = tally.right;
  }
  match(
      kind_of(question),
      [&](const quiz::Picked& kind) {
        chart.bars = choice_bars(kind, card, columns, telling.revealed);
      },
      [&](const quiz::Slotted& kind) {
        chart.parts = slot_bars(kind, card, columns, telling.revealed);
      },
      [&](const quiz::Typed&) {
        chart.bars = typed_bars(groups_in(question, columns), tuning, telling);
      });
  return chart;
}

std::vector<QuestionView> show_recap(const Room& room, const Tuning& tuning) {
  std::vector<QuestionView> shown;
  for (const quiz::QuestionId id : room.current) {
    if (room.voided.contains(id)) continue;
    const quiz::Question& question = room.question(id);
    const quiz::Card card{id, std::views::iota(0, static_cast<int>(question.choices.size())) |
                                  std::ranges::to<std::vector>()};
    const Column column = column_of(room, [&](const Seat& seat) -> const GivenAnswer* {
      const auto found = std::ranges::find_if(seat.answers, [&](const GivenAnswer& answer) {
        return answer.question == id && answer.scored && answer.round == room.game.round;
      });
      return found == seat.answers.end() ? nullptr : &*found;
    });
    if (column.empty()) continue;
    shown.push_back(show(question, card, nullptr, true, {}));
    shown.back().chart = chart_of(room, tuning, card, {&column, 1}, {.revealed = true});
  }
  return shown;
}

}  // namespace qi::room
