#include "quiz/deck.hpp"

#include <algorithm>

#include "core/id.hpp"

namespace qi::quiz {

std::vector<QuestionId> deal(Deck deck, std::span<const QuestionId> among, int count,
                             Random& random) {
  const auto times = [&](QuestionId id) { return deck[index(id)]; };
  // Being in this hand already outweighs any number of earlier deals.
  const int in_hand = std::ranges::max(deck) + 1;
  std::vector<QuestionId> hand;
  for (int dealt = 0; dealt < count; ++dealt) {
    const int least = times(std::ranges::min(among, {}, times));
    std::vector<QuestionId> freshest;
    std::ranges::copy_if(among, std::back_inserter(freshest),
                         [&](QuestionId id) { return times(id) == least; });
    hand.push_back(random.pick(freshest));
    deck[index(hand.back())] += in_hand;
  }
  return hand;
}

}  // namespace qi::quiz
