#include "quiz/deck.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/id.hpp"
#include "core/text.hpp"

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

std::vector<int> shuffled_order(const Question& question, const Tuning& tuning, Random& random) {
  const std::vector<std::string>& choices = question.choices;
  std::vector<int> order(choices.size());
  std::iota(order.begin(), order.end(), 0);
  if (question.kind == QuestionKind::true_false ||
      std::ranges::any_of(choices, [&](const std::string& choice) {
        return names_other_choices(choice, choices.size(), tuning);
      })) {
    return order;
  }
  // Nothing may cross a choice that stays, or "the above" would come to mean something else.
  std::size_t start = 0;
  for (std::size_t end = 0; end <= choices.size(); ++end) {
    if (end < choices.size() && !speaks_of_the_others(choices[end], tuning)) continue;
    std::span<int> run = std::span(order).subspan(start, end - start);
    random.shuffle(run);
    start = end + 1;
  }
  return order;
}

std::vector<Card> deal(std::span<const Question> questions, Deck deck, int count,
                       const Tuning& tuning, Random& random) {
  // Being in this hand already outweighs any number of earlier deals.
  const int in_hand = std::ranges::max(deck) + 1;
  std::vector<Card> hand;
  for (int dealt = 0; dealt < count; ++dealt) {
    const int least = std::ranges::min(deck);
    std::vector<QuestionId> freshest;
    for (const QuestionId id : ids<QuestionId>(deck.size())) {
      if (deck[index(id)] == least) freshest.push_back(id);
    }
    const QuestionId id = random.pick(freshest);
    deck[index(id)] += in_hand;
    hand.push_back({id, shuffled_order(questions[index(id)], tuning, random)});
  }
  return hand;
}

}  // namespace qi::quiz
