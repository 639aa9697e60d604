#include "room/rules/together/dealing.hpp"

#include <algorithm>
#include <limits>

namespace qi::room {
namespace {

using quiz::Form;
using quiz::QuestionId;

constexpr int never = std::numeric_limits<int>::max();
constexpr int unseen = 2;  // The urgency of a question that a pupil has yet to meet.
// A drill is long, so pupils keep to the same few of its questions, and a report can compare them.
constexpr std::size_t drill_window = 8;

// How far one pupil has got with one question.
struct Ladder {
  std::array<int, quiz::form_count> shown{};  // By form.
  const GivenAnswer* last = nullptr;
  Form last_form = Form::own;
  int misses = 0;
  bool barred = false;  // It may not be shown at all, even beside another.
  bool in_hand = false;
  quiz::Forms possible{};  // Once it has been answered, less those that cannot be made just now.
};

struct Next {
  int urgency = never;  // The lowest go first.
  Form form = Form::own;
};

// Chooses one pupil's next cards.
class Dealer {
 public:
  Dealer(Draft& draft, const Seat& seat)
      : draft_(draft), room_(draft.room()), seat_(seat), ladders_(room_.questions.size()) {
    for (const GivenAnswer& answer : seat.answers) {
      const quiz::Card& card = seat.cards[answer.slot].card;
      count(card);
      Ladder& ladder = ladders_[index(answer.question)];
      if (ladder.last == nullptr) ladder.possible = draft.forms(answer.question);
      ladder.last = &answer;
      ladder.last_form = card.form();
      ladder.misses += answer.right ? 0 : 1;
    }
    for (const int card : seat.hand) {
      const DealtCard& dealt = seat.cards[card];
      hold(dealt.card);
      ladders_[index(dealt.card.question)].barred = dealt.scored;
    }
    // A common question is never seen before its round.
    for (const QuestionId id : room_.reserved) {
      if (room_.deck[index(id)] == 0) ladders_[index(id)].barred = true;
    }
    if (const auto& sprint = std::get<Sprint>(room_.activity); seat.dealt_in != sprint.id) {
      for (const QuestionId id : sprint.scored) ladders_[index(id)].barred = true;
    }
    for (const QuestionId id : room_.voided) ladders_[index(id)].barred = true;
  }

  std::optional<quiz::Card> deal() {
    while (const std::optional<QuestionId> id = most_urgent()) {
      const Form form = next_for(*id).form;
      if (std::optional<quiz::Card> card = make(*id, form)) {
        hold(*card);
        return card;
      }
      ladders_[index(*id)].possible.at(index(form)) = false;
    }
    return std::nullopt;
  }

 private:
  void count(const quiz::Card& card) {
    if (card.form() != Form::pair) {
      ++ladders_[index(card.question)].shown.at(index(card.form()));
      return;
    }
    for (const QuestionId row : card.climb.value().rows)
      ++ladders_[index(row)].shown.at(index(Form::pair));
  }

  void hold(const quiz::Card& card) {
    count(card);
    ladders_[index(card.question)].in_hand = true;
  }

  // A pupil who is given fewer choices is not made to do without any.
  [[nodiscard]] bool is_possible(QuestionId id, Form form) const {
    return ladders_[index(id)].possible.at(index(form)) &&
           (form != Form::recall || !seat_.support.fewer_choices);
  }

  [[nodiscard]] bool is_open(QuestionId id, Form form) const {
    return is_possible(id, form) &&
           ladders_[index(id)].shown.at(index(form)) < draft_.tuning().together.most_showings;
  }

  // A right answer climbs a form and a miss steps down one. Past the top, it is the form seen
  // least.
  [[nodiscard]] Next next_for(QuestionId id) const {
    const Ladder& ladder = ladders_[index(id)];
    if (ladder.barred || ladder.in_hand) return {};
    if (ladder.last == nullptr) {
      if (std::ranges::contains(seat_.brought.review, id)) return {1};
      return room_.is_review(id) ? Next{} : Next{unseen};
    }
    const int from = static_cast<int>(ladder.last_form);
    if (!ladder.last->right) {
      for (int below = std::max(0, from - 1); below >= 0; --below) {
        if (is_open(id, static_cast<Form>(below))) return {0, static_cast<Form>(below)};
      }
    }
    Next best;
    for (const Form form : ids<Form>(quiz::form_count)) {
      if (!(room_.is_endless() ? is_possible(id, form) : is_open(id, form))) continue;
      const int shown = ladder.shown.at(index(form));
      const int again =
          (10 * shown) + (form == ladder.last_form ? 10 : 0) - std::min(ladder.misses, 3);
      const int urgency = 3 + (shown == 0 ? 0 : again);
      if (urgency < best.urgency) best = {urgency, form};
    }
    return best;
  }

  std::optional<QuestionId> most_urgent() {
    int lowest = never;
    std::vector<QuestionId> equals;
    for (const QuestionId id : ids<QuestionId>(ladders_.size())) {
      const int urgency = next_for(id).urgency;
      if (urgency < lowest) equals.clear();
      lowest = std::min(lowest, urgency);
      if (urgency == lowest) equals.push_back(id);
    }
    if (lowest == never) return std::nullopt;
    if (room_.is_endless() && lowest == unseen)
      equals.resize(std::min(equals.size(), drill_window));
    return draft_.random().pick(equals);
  }

  // The other questions whose keys this pupil has been shown.
  std::vector<QuestionId> known_besides(QuestionId id) {
    std::vector<QuestionId> known;
    for (const QuestionId other : ids<QuestionId>(ladders_.size())) {
      const Ladder& ladder = ladders_[index(other)];
      if (other != id && ladder.last != nullptr && !ladder.barred) known.push_back(other);
    }
    draft_.random().shuffle(known);
    return known;
  }

  std::optional<quiz::Card> make(QuestionId id, Form form) {
    switch (form) {
      case Form::own:
        return draft_.cards_for(std::array{id}).front();
      case Form::judge:
        return to_judge(room_.questions, id, known_besides(id), draft_.random());
      case Form::pair: {
        std::vector<QuestionId> others = known_besides(id);
        std::erase_if(others, [&](QuestionId other) { return !is_open(other, form); });
        std::ranges::stable_sort(others, {}, [&](QuestionId other) {
          return ladders_[index(other)].shown.at(index(form));
        });
        const std::size_t rows = seat_.support.fewer_choices ? 2 : 3;
        return to_pair(room_.questions, id, others, rows, draft_.random());
      }
      case Form::recall:
        return to_recall(room_.question(id), id);
    }
    std::unreachable();
  }

  Draft& draft_;
  const Room& room_;
  const Seat& seat_;
  std::vector<Ladder> ladders_;
};

}  // namespace

void deal_round(Draft& draft, SeatId id) {
  const auto* sprint = std::get_if<Sprint>(&draft.room().activity);
  if (sprint == nullptr) return;
  // Each pupil has their own order, except in Buzz, which is a race.
  std::vector<QuestionId> order = sprint->scored;
  if (draft.settings().quiz_mode != quiz::QuizMode::buzz) draft.random().shuffle(order);
  draft.emit(Dealt{id, draft.cards_for(order), true});
  top_up(draft, id);
}

void top_up(Draft& draft, SeatId id) {
  const Seat& seat = draft.room().seat(id);
  const std::ptrdiff_t wanted = draft.tuning().together.hand - std::ssize(seat.hand);
  if (!std::holds_alternative<Sprint>(draft.room().activity) || wanted <= 0) return;
  Dealer dealer(draft, seat);
  std::vector<quiz::Card> cards;
  while (std::ssize(cards) < wanted) {
    std::optional<quiz::Card> card = dealer.deal();
    if (!card) break;
    cards.push_back(std::move(*card));
  }
  if (!cards.empty()) draft.emit(Dealt{id, std::move(cards), false});
}

}  // namespace qi::room
