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
  // Not even someone who knew the dice could then work back to the order that they were written in.
  const bool has_slots = slots_of(question).has_value();
  if (has_slots) {
    std::ranges::sort(card.order, {}, [&](int choice) { return question.choices[choice]; });
  }
  // Nothing may cross a pinned choice, or "the above" would come to mean something else.
  int start = 0;
  for (int end = 0; end <= count; ++end) {
    if (end < count && !pins[end]) continue;
    std::span<int> run = std::span(card.order).subspan(start, end - start);
    random.shuffle(run);
    start = end + 1;
  }
  if (std::ranges::contains(pins, true)) return card;
  // It tells a pupil only that one order is wrong, which they would suppose anyway.
  if (question.kind == QuestionKind::order && count > 1) {
    const std::vector<int> key = slots_of(question).value().key();
    while (card.order == key) random.shuffle(card.order);
  }

  // Up to half of the choices are spare. A wrong one stays, unless other slots need several.
  std::ranges::copy_if(std::views::iota(0, count), std::back_inserter(card.spare),
                       [&](int choice) { return !is_key(question, choice); });
  random.shuffle(card.spare);
  const int wrong = static_cast<int>(card.spare.size());
  const int staying = has_slots && count - wrong > 1 ? 0 : 1;
  card.spare.resize(std::clamp(wrong - staying, 0, count / 2));
  return card;
}

Question shuffled(const Question& question, const Tuning& tuning, Random& random) {
  const Pins pins = pins_of(question, tuning);
  const std::optional<Slotted> slots = slots_of(question);
  std::vector<int> order = lay_out({}, question, pins, random).order;
  while (slots && order == slots->key()) order = lay_out({}, question, pins, random).order;
  Question laid_out = question;
  laid_out.choices = in_order(question.choices, order);
  if (const auto& pictures = question.choice_pictures)
    laid_out.choice_pictures = in_order(*pictures, order);
  return laid_out;
}

}  // namespace qi::quiz
