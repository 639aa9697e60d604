#include "room/rules/common/rekeying.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "quiz/marking.hpp"
#include "quiz/number.hpp"

namespace qi::room {
namespace {

using Keys = std::vector<std::string>;

void add_once(Keys& keys, const std::string& key) {
  if (!std::ranges::contains(keys, key)) keys.push_back(key);
}

// A pupil's "1,500" has a value only with their device's language, which a key lacks. Where a new
// key is a number that a pupil typed, it is written as they meant it, and without its unit.
Keys as_meant(const Room& room, quiz::QuestionId id, const std::string& key) {
  const quiz::Question& question = room.question(id);
  const quiz::Kind kind = kind_of(question);
  const auto* number = std::get_if<quiz::Number>(&kind);
  if (number == nullptr || std::ranges::contains(question.correct, key)) return {key};
  Keys meant;
  for (const Seat& seat : room.seats) {
    for (const GivenAnswer& answer : seat.answers) {
      if (answer.question != id || answer.right || answer.response.typed != key) continue;
      const std::optional<double> value = number->value_of(answer.response);
      if (value) add_once(meant, value == quiz::key_value(key) ? key : std::format("{}", *value));
    }
  }
  return meant.empty() ? Keys{key} : meant;
}

// Whether any text that a pupil gave could be added to its key.
bool has_open_key(const quiz::Question& question) {
  return match(
      kind_of(question), [](const quiz::Picked&) { return false; },
      [](const quiz::Slotted&) { return false; }, [](const quiz::Typed&) { return true; });
}

quiz::Question with_keys_not_in(quiz::Question question, const Keys& others) {
  std::erase_if(question.correct,
                [&](const auto& key) { return std::ranges::contains(others, key); });
  return question;
}

// A typed answer may have been marked under other rules than today's. Its mark changes only by an
// answer that was added to the key, or taken from it.
bool marked_again(const GivenAnswer& answer, const quiz::Question& before,
                  const quiz::Question& after) {
  if (!has_open_key(after)) return quiz::is_right(after, answer.response);
  if (!answer.right)
    return quiz::is_right(with_keys_not_in(after, before.correct), answer.response);
  return with_keys_not_in(before, after.correct).correct.empty() ||
         quiz::is_right(after, answer.response);
}

}  // namespace

Result<> set_key(Draft& draft, const SetKey& order) {
  const Room& room = draft.room();
  const quiz::Question before = room.question(order.question);
  quiz::Question after = before;
  after.correct.clear();
  for (const std::string& typed : order.correct | std::views::take(quiz::most_answers + 1)) {
    for (const std::string& key : as_meant(room, order.question, trimmed(typed))) {
      // One choice may be right in several slots.
      slots_of(before) ? after.correct.push_back(key) : add_once(after.correct, key);
    }
  }
  if (const auto checked = quiz::check(after); !checked) {
    return refuse(Cause::malformed, "That cannot be the right answer: {}.",
                  checked.error().message);
  }
  draft.emit(Rekeyed{order.question, after.correct});
  for (const SeatId seat : ids<SeatId>(room.seats.size())) {
    for (const auto [position, answer] : numbered(room.seat(seat).answers)) {
      const quiz::Card* card = room.seat(seat).climbed_card(answer);
      if (card != nullptr ? !card->shows(order.question) : answer.question != order.question)
        continue;
      const bool right = card != nullptr
                             ? is_right(room.questions, *card, answer.response, draft.tuning().quiz)
                             : marked_again(answer, before, after);
      if (answer.right != right) {
        draft.emit(Remarked{seat, static_cast<int>(position), !answer.right});
      }
    }
  }
  return {};
}

bool can_accept(const quiz::Question& question, const quiz::Response& response) {
  if (!has_open_key(question) || question.correct.size() >= quiz::most_answers) return false;
  // No key makes it right in another unit, or in another form than is asked for.
  return quiz::check(question, response) &&
         match(
             kind_of(question),
             [&](const quiz::Number& kind) { return kind.value_of(response).has_value(); },
             [&](const quiz::Algebra& kind) {
               return quiz::Algebra{{Keys{response.typed}}, kind.form}.is_right(response);
             },
             [](const auto&) { return true; });
}

}  // namespace qi::room
