#include "quiz/card.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "quiz/marking.hpp"

namespace qi::quiz {

Pins pins_of(const Question& question, const Tuning& tuning) {
  return match(kind_of(question), [&](const auto& kind) { return kind.pins(tuning); });
}

Card lay_out(QuestionId id, const Question& question, const Pins& pins, Random& random) {
  const int count = static_cast<int>(pins.size());
  Card card{id, std::views::iota(0, count) | std::ranges::to<std::vector>(), {}};
  // Nothing may cross a pinned choice, or "the above" would come to mean something else.
  int start = 0;
  for (int end = 0; end <= count; ++end) {
    if (end < count && !pins[end]) continue;
    std::span<int> run = std::span(card.order).subspan(start, end - start);
    random.shuffle(run);
    start = end + 1;
  }
  if (std::ranges::contains(pins, true)) return card;

  // Up to half of the choices are spare, and a wrong one always stays.
  std::ranges::copy_if(std::views::iota(0, count), std::back_inserter(card.spare),
                       [&](int choice) { return !is_key(question, choice); });
  random.shuffle(card.spare);
  card.spare.resize(std::clamp(static_cast<int>(card.spare.size()) - 1, 0, count / 2));
  return card;
}

}  // namespace qi::quiz
