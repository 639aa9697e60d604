#include "quiz/card.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "quiz/marking.hpp"

namespace qi::quiz {
namespace {

// "All of the above", or a bare "both" or "neither".
bool speaks_of_the_others(const std::string& choice, const Tuning& tuning) {
  const std::string text = folded(choice);
  return text == "both" || text == "neither" ||
         std::ranges::any_of(tuning.place_phrases,
                             [&](const std::string& phrase) { return text.contains(phrase); });
}

// "Both A and C", or "A, B".
bool names_other_choices(const std::string& choice, std::size_t choices, const Tuning& tuning) {
  int letters = 0;
  for (const std::string& word : words(folded(choice))) {
    if (word.size() == 1 && word[0] >= 'a' && std::cmp_less(word[0] - 'a', choices)) {
      ++letters;
    } else if (!std::ranges::contains(tuning.joining_words, word)) {
      return false;
    }
  }
  return letters >= 2;
}

}  // namespace

Pins pins_of(const Question& question, const Tuning& tuning) {
  const std::vector<std::string>& choices = question.choices;
  const bool all = question.kind == QuestionKind::true_false || question.keep_order == true ||
                   std::ranges::any_of(choices, [&](const std::string& choice) {
                     return names_other_choices(choice, choices.size(), tuning);
                   });
  Pins pins;
  for (const std::string& choice : choices) {
    pins.push_back(all || speaks_of_the_others(choice, tuning));
  }
  return pins;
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
