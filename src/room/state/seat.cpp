#include "room/state/seat.hpp"

#include <ranges>

namespace qi::room {
namespace {

auto latest(const std::vector<GivenAnswer>& answers, PromptId quiz) {
  return answers | std::views::reverse |
         std::views::take_while([quiz](const GivenAnswer& each) { return each.prompt == quiz; });
}

}  // namespace

const GivenAnswer* Seat::answer_to(PromptId quiz, int slot) const {
  for (const GivenAnswer& answer : latest(answers, quiz)) {
    if (answer.slot == slot) return &answer;
  }
  return nullptr;
}

int Seat::answers_to(PromptId quiz) const {
  return static_cast<int>(std::ranges::distance(latest(answers, quiz)));
}

}  // namespace qi::room
