#include "room/views/question_view.hpp"

#include <algorithm>

#include "quiz/marking.hpp"

namespace qi::room {
namespace {

constexpr std::size_t marked_shown = 2;
// The marks of a whole round can be released at once.
constexpr std::size_t marked_shown_when_shared = 5;

// Turns positions in a question's own choices into those on the screen.
std::vector<int> as_shown(const quiz::Question& question, const quiz::Card& card,
                          std::vector<int> picks) {
  for (int& pick : picks)
    pick = static_cast<int>(std::ranges::find(card.order, pick) - card.order.begin());
  if (!slots_of(question)) std::ranges::sort(picks);
  return picks;
}

quiz::Texts answers_drawn(const quiz::Question& question) {
  const auto draw = [&](const std::string& answer) { return as_drawn(question, answer); };
  return question.correct | std::views::transform(draw) | std::ranges::to<quiz::Texts>();
}

Key key_of(const quiz::Question& question, const quiz::Card& card, const quiz::Texts& shown) {
  Key key{.tolerance = question.tolerance, .explanation = question.explanation};
  match(
      kind_of(question),
      [&](const quiz::Picked& kind) {
        std::ranges::copy_if(card.order, std::back_inserter(key.choices),
                             [&](int choice) { return kind.is_key(choice); });
      },
      [&](const quiz::Slotted& kind) { key.choices = kind.key(); }, [](const quiz::Typed&) {});
  key.choices = as_shown(question, card, std::move(key.choices));
  key.answers = shown.empty() ? answers_drawn(question) : quiz::in_order(shown, key.choices);
  return key;
}

// Its key is a position for each row or, in the other forms, the question's own right answers.
QuestionView show_climbed(const Room& room, const quiz::Card& card, const GivenAnswer* given) {
  const quiz::Question& question = room.question(card.question);
  const quiz::Climb& climb = card.climb.value();
  QuestionView view{.kind = climb.kind,
                    .text = question.text,
                    .picture = question.picture,
                    .form = climb.form,
                    .algebra_form = question.form,
                    .unit = question.unit};
  Key key{.answers = answers_drawn(question), .explanation = question.explanation};
  if (climb.form == quiz::Form::judge) {
    view.proposed = as_drawn(question, climb.answers.front());
    view.choices = {"True", "False"};
    if (given != nullptr) key.choices = {takes(question, climb.answers.front()) ? 0 : 1};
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
  QuestionView view{.kind = question.kind,
                    .text = question.text,
                    .picture = question.picture,
                    .choices = quiz::in_order(question.choices, card.order),
                    .rows = question.prompts,
                    .places = question.places,
                    .sound = question.sound,
                    .algebra_form = question.form,
                    .unit = question.unit};
  if (const auto& pictures = question.choice_pictures)
    view.choice_pictures = quiz::in_order(*pictures, card.order);
  if (given != nullptr)
    view.mine = MyAnswer{as_shown(question, card, given->response.picked), given->response.typed};
  if (given != nullptr && revealed) {
    view.mine->right = given->right;
    view.mine->parts = parts_right(question, given->response);
  }
  if (revealed) view.key = key_of(question, card, view.choices);
  for (int shown = 0; support.fewer_choices && shown < std::ssize(card.order); ++shown) {
    const int choice = card.order[shown];
    if (std::ranges::contains(card.spare, choice) && !quiz::is_key(question, choice))
      view.hidden.push_back(shown);
  }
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
