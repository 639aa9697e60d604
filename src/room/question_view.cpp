#include "room/question_view.hpp"

#include <algorithm>

#include "quiz/marking.hpp"

namespace qi::room {
namespace {

constexpr std::size_t marked_shown = 2;

CardView show_card(const Room& room, const Seat& seat, int number, const GivenAnswer* given) {
  const DealtCard& dealt = seat.cards[number];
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
  if (revealed && is_typed(question.kind)) view.key->answers = question.correct;
  view.choices.reserve(card.order.size());
  for (int shown = 0; shown < std::ssize(card.order); ++shown) {
    const int choice = card.order[shown];
    view.choices.push_back(question.choices[choice]);
    if (view.mine && std::ranges::contains(given->response.picked, choice)) {
      view.mine->picked.push_back(shown);
    }
    if (view.key && quiz::is_key(question, choice)) {
      view.key->choices.push_back(shown);
      view.key->answers.push_back(question.choices[choice]);
    }
    if (support.fewer_choices && std::ranges::contains(card.spare, choice) &&
        !quiz::is_key(question, choice)) {
      view.hidden.push_back(shown);
    }
  }
  return view;
}

std::vector<CardView> show_hand(const Room& room, const Seat& seat) {
  return seat.hand |
         std::views::transform([&](int card) { return show_card(room, seat, card, nullptr); }) |
         std::ranges::to<std::vector>();
}

std::vector<CardView> show_marked(const Room& room, const Seat& seat) {
  if (seat.cards.empty()) return {};
  return std::span(seat.answers).last(std::min(marked_shown, seat.answers.size())) |
         std::views::transform(
             [&](const GivenAnswer& given) { return show_card(room, seat, given.slot, &given); }) |
         std::ranges::to<std::vector>();
}

}  // namespace qi::room
