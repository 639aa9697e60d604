#include "room/views/led_view.hpp"

#include <algorithm>

#include "board/together.hpp"
#include "room/rules/common/tries.hpp"
#include "room/rules/led/leading.hpp"
#include "room/rules/led/shares.hpp"
#include "room/views/chart.hpp"
#include "room/views/question_view.hpp"

namespace qi::room {
namespace {

// With two choices, the wrong one would give the key away.
constexpr std::size_t fewest_choices_to_hold = 3;

std::optional<HeldAnswer> held_choice(const Room& room, const Tuning& tuning,
                                      const LedQuestion& question, const Column& first) {
  if (!question.revealed && question.card.order.size() < fewest_choices_to_hold) return {};
  const Chart chart = chart_of(room, tuning, question.card, {&first, 1}, {.revealed = true});
  HeldAnswer held;
  const auto look_in = [&](const std::vector<Bar>& bars, std::optional<int> slot) {
    for (int choice = 0; choice < std::ssize(bars); ++choice) {
      const int fooled = bars[choice].right.value() ? 0 : bars[choice].counts.front();
      if (fooled > held.pupils) held = {.pupils = fooled, .choice = choice, .slot = slot};
    }
  };
  look_in(chart.bars, std::nullopt);
  for (int slot = 0; chart.parts && slot < std::ssize(*chart.parts); ++slot)
    look_in((*chart.parts)[slot].bars, slot);
  return held.pupils > 0 ? std::optional{held} : std::nullopt;
}

std::optional<HeldAnswer> held_words(const Room& room, const Tuning& tuning,
                                     const LedQuestion& question, const Column& first) {
  for (const Group& group : groups_in(room.question(question.card.question), {&first, 1})) {
    if (!group.right) return HeldAnswer{group.counts.front(), {}, bar_of(group, tuning)};
  }
  return std::nullopt;
}

StandView show_stand(const Room& room, const Tuning& tuning, const LedQuestion* question,
                     bool is_stage) {
  StandView view{.health = stand_health(room, tuning.led.stand_percent)};
  if (question == nullptr || !is_stage || room.voided.contains(question->card.question)) {
    return view;
  }
  const Column first = first_column(room, question->card.question);
  view.held =
      (question->card.order.empty() ? held_words : held_choice)(room, tuning, *question, first);
  if (!question->revealed) return view;
  view.before = first_tries(room)[index(question->card.question)].percent();
  view.after = last_words(room, *question).percent();
  return view;
}

// A pupil who is away is not waited for, and one with more time is not pointed at.
Entrant entrant_in(const Room& room, const Asking& asking, board::PieceId crew) {
  Entrant view{.crew = crew};
  for (const SeatId id : room.crew(crew).seats) {
    const bool answered = room.seat(id).answer_in(asking.id) != nullptr;
    view.answers += answered ? 1 : 0;
    view.expected += answered || !room.seat(id).away_since ? 1 : 0;
  }
  return view;
}

// The last stand's first tries stay out of the chart until the key, which they could give away.
Chart chart_for(const Room& room, const Tuning& tuning, const LedQuestion& question) {
  Chart chart = chart_of(room, tuning, question.card, columns_of(room, question),
                         {.revealed = question.revealed, .pickable = true});
  if (room.stand.empty()) return chart;
  chart.columns.front().earlier = true;
  if (question.revealed) return chart;
  chart.columns.erase(chart.columns.begin());
  const auto drop_first = [](std::vector<Bar>& bars) {
    for (Bar& bar : bars) bar.counts.erase(bar.counts.begin());
  };
  drop_first(chart.bars);
  if (chart.parts) std::ranges::for_each(*chart.parts, drop_first, &ChartPart::bars);
  if (question.card.order.empty()) {
    std::erase_if(chart.bars, [](const Bar& bar) { return std::ranges::max(bar.counts) == 0; });
  }
  return chart;
}

}  // namespace

LedView show_led(const Room& room, const Tuning& tuning, const Seat* own) {
  const auto* leading = std::get_if<Leading>(&room.activity);
  const std::optional<int> position = leading != nullptr ? leading->showing : std::nullopt;
  const LedQuestion* question = position ? &room.led[*position] : nullptr;
  const std::vector<quiz::QuestionId> all = questions_to_lead(room);
  const auto id = question != nullptr ? question->card.question : next_to_lead(room);
  const auto place = std::ranges::find(all, id) - all.begin();
  LedView view{.step = room.led_steps,
               .number = static_cast<int>(std::min(place + 1, std::ssize(all))),
               .count = static_cast<int>(all.size())};
  if (leads_for_ever(room)) {
    const auto counts = [&](const LedQuestion& each) {
      return !room.voided.contains(each.card.question);
    };
    const auto earlier = std::span(room.led).first(position.value_or(std::ssize(room.led)));
    view.number = static_cast<int>(std::ranges::count_if(earlier, counts)) + 1;
    view.count = 0;
  }
  if (!room.stand.empty()) view.stand = show_stand(room, tuning, question, own == nullptr);
  if (question == nullptr) return view;
  view.asked_again = question->askings.size() > 1;
  view.looking_back = question != &room.led.back();
  view.can_ask_again = can_ask_again(room, *leading);
  view.has_earlier = earlier_than(room, *position).has_value();
  view.moves_next = !view.looking_back && questions_to_move(room) == 1;
  return view;
}

QuizView show_led_quiz(const Room& room, const Tuning& tuning, const LedQuestion& question,
                       const Seat* own) {
  const Asking& asking = question.asking();
  QuizView view{.id = asking.id, .step = asking.closed ? QuizStep::counted : QuizStep::open};
  if (question.revealed) view.step = QuizStep::revealed;
  const GivenAnswer* given = nullptr;
  if (own != nullptr) given = asking.closed ? own->last_word(question) : own->answer_in(asking.id);
  QuestionView& shown = view.questions.emplace_back(
      show(room.question(question.card.question), question.card, given, question.revealed,
           own != nullptr ? own->support : Support{}));
  if (own == nullptr && asking.closed) shown.chart = chart_for(room, tuning, question);

  const bool pays = question.revealed && !question.paid;
  const std::vector<int> shares = pays ? shares_in(room, question) : std::vector<int>{};
  for (const board::PieceId crew : room.game.crews()) {
    if (own != nullptr && own->crew != crew) continue;
    view.entrants.push_back(entrant_in(room, asking, crew));
    if (pays) {
      view.entrants.back().points =
          board::question_points(room.game, tuning.board, crew, shares[index(crew)]);
    }
  }
  return view;
}

}  // namespace qi::room
