#include "room/views/question_view.hpp"

#include <algorithm>

#include "quiz/marking.hpp"

namespace qi::room {
namespace {

constexpr std::size_t marked_shown = 2;
// The marks of a whole round can be released at once.
constexpr std::size_t marked_shown_when_shared = 5;

// Its key is a position for each row or, in the other forms, the question's own right answers.
QuestionView show_climbed(const Room& room, const quiz::Card& card, const GivenAnswer* given) {
  const quiz::Question& question = room.question(card.question);
  const quiz::Climb& climb = card.climb.value();
  QuestionView view{
      .kind = climb.kind, .text = question.text, .picture = question.picture, .form = climb.form};
  Key key{.answers = question.correct, .explanation = question.explanation};
  if (climb.form == quiz::Form::judge) {
    view.proposed = climb.answers.front();
    view.choices = {"True", "False"};
    if (given != nullptr) key.choices = {takes(question, *view.proposed) ? 0 : 1};
  } else if (climb.form == quiz::Form::pair) {
    view.choices = climb.answers;
    view.rows.emplace();
    key = {};
    for (const quiz::QuestionId row : climb.rows) {
      const quiz::Question& asked = room.question(row);
      view.rows->push_back(asked.text);
      key.answers.push_back(asked.correct.front());
      key.choices.push_back(static_cast<int>(
          std::ranges::find_first_of(climb.answers, asked.correct) - climb.answers.begin()));
    }
  }
  if (given == nullptr) return view;
  view.mine = MyAnswer{given->response.picked, given->response.typed, given->right};
  view.key = std::move(key);
  return view;
}

CardView show_card(const Room& room, const Seat& seat, int number, const GivenAnswer* given) {
  const DealtCard& dealt = seat.cards[number];
  if (room.voided.contains(dealt.card.question)) return {number, dealt.scored, {.voided = true}};
  if (dealt.card.climb) return {number, dealt.scored, show_climbed(room, dealt.card, given)};
  return {
      number, dealt.scored,
      show(room.question(dealt.card.question), dealt.card, given, given != nullptr, seat.support)};
}

}  // namespace

QuestionView show(const quiz::Question& question, const quiz::Card& card, const GivenAnswer* given,
                  bool revealed, Support support) {
  QuestionView view{.kind = question.kind, .text = question.text, .picture = question.picture};
  if (given != nullptr) view.mine = MyAnswer{.typed = given->response.typed};
  if (given != nullptr && revealed) view.mine->right = given->right;
  if (revealed)
    view.key = Key{.tolerance = question.tolerance, .explanation = question.explanation};

  view.choices.reserve(card.order.size());
  for (int shown = 0; shown < std::ssize(card.order); ++shown) {
    const int choice = card.order[shown];
    view.choices.push_back(question.choices[choice]);
    if (view.mine && std::ranges::contains(given->response.picked, choice)) {
      view.mine->picked.push_back(shown);
    }
    if (view.key && quiz::is_key(question, choice)) {
      view.key->choices.push_back(shown);
    }
    if (support.fewer_choices && std::ranges::contains(card.spare, choice) &&
        !quiz::is_key(question, choice)) {
      view.hidden.push_back(shown);
    }
  }
  if (!view.key) return view;
  view.key->answers = match(
      kind_of(question),
      [&](const quiz::Picked&) {
        return quiz::Picked{view.choices, question.correct}.in_words({view.key->choices, {}});
      },
      [](const quiz::Typed& typed) { return typed.correct; });
  return view;
}

std::vector<CardView> show_hand(const Room& room, const Seat& seat) {
  // Which other cards are dealt would tell what was missed.
  const std::ptrdiff_t count =
      room.is_held_back(seat) ? seat.scored_in_hand : std::ssize(seat.hand);
  return seat.hand | std::views::take(count) |
         std::views::transform([&](int card) { return show_card(room, seat, card, nullptr); }) |
         std::ranges::to<std::vector>();
}

std::vector<CardView> show_marked(const Room& room, const Seat& seat) {
  if (seat.cards.empty() || !room.stand.empty()) return {};
  const std::span<const GivenAnswer> answers = room.revealed_answers(seat);
  const std::size_t most = seat.shares_with.empty() ? marked_shown : marked_shown_when_shared;
  return answers.last(std::min(most, answers.size())) |
         std::views::transform(
             [&](const GivenAnswer& given) { return show_card(room, seat, given.slot, &given); }) |
         std::ranges::to<std::vector>();
}

}  // namespace qi::room
