#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "quiz/question.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

// A question as it is shown. `order` holds the position in its choices of each one on screen.
struct Card {
  QuestionId question{};
  std::vector<int> order;

  bool operator==(const Card&) const = default;
};

// How often each of a lesson's questions has been dealt.
using Deck = std::vector<int>;

// Deals at random from the questions dealt least, so none comes twice until the deck runs short.
// A hand repeats a question only when it is larger than the whole set.
std::vector<Card> deal(std::span<const Question> questions, Deck deck, int count,
                       const Tuning& tuning, Random& random);

// Shuffles a question's choices, except those whose meaning depends on their place.
std::vector<int> shuffled_order(const Question& question, const Tuning& tuning, Random& random);

}  // namespace qi::quiz
