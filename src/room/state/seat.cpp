#include "room/state/seat.hpp"

#include <algorithm>
#include <ranges>

namespace qi::room {
namespace {

auto latest(const std::vector<GivenAnswer>& answers, PromptId quiz) {
  return answers | std::views::reverse |
         std::views::take_while([quiz](const GivenAnswer& each) { return each.prompt == quiz; });
}

}  // namespace

const quiz::Card* Seat::climbed_card(const GivenAnswer& answer) const {
  if (cards.empty() || answer.led || !cards[answer.slot].card.climb) return nullptr;
  return &cards[answer.slot].card;
}

const GivenAnswer* Seat::answer_to(PromptId quiz, int slot) const {
  for (const GivenAnswer& answer : latest(answers, quiz)) {
    if (answer.slot == slot) return &answer;
  }
  return nullptr;
}

const GivenAnswer* Seat::answer_in(PromptId asking) const {
  const auto found = std::ranges::find_last(answers, asking, &GivenAnswer::prompt);
  return found.empty() ? nullptr : &found.front();
}

const GivenAnswer* Seat::last_word(const LedQuestion& question) const {
  for (const Asking& asking : question.askings | std::views::reverse) {
    if (const GivenAnswer* given = answer_in(asking.id)) return given;
  }
  return nullptr;
}

bool Seat::was_silent(const LedQuestion& question) const {
  return last_word(question) == nullptr && !away_since && asked_at <= question.asking().from;
}

int Seat::answers_to(PromptId quiz) const {
  return static_cast<int>(std::ranges::distance(latest(answers, quiz)));
}

}  // namespace qi::room
