#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "quiz/question.hpp"

namespace qi::quiz {

// How often each of a lesson's questions has been dealt.
using Deck = std::vector<int>;

// Deals at random from those of `among` dealt least, so none comes twice until the deck runs short.
// A hand repeats a question only when it is larger than all of them.
std::vector<QuestionId> deal(Deck deck, std::span<const QuestionId> among, int count,
                             Random& random);

}  // namespace qi::quiz
