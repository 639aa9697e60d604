#pragma once

#include <vector>

#include "core/random.hpp"
#include "quiz/kind.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

// A question as it is shown. `order` holds the position in its choices of each one on screen, and
// `spare` the wrong ones that a pupil with fewer choices does not see.
struct Card {
  QuestionId question{};
  std::vector<int> order;
  std::vector<int> spare;

  bool operator==(const Card&) const = default;
};

Pins pins_of(const Question& question, const Tuning& tuning);

// Shuffles the choices that are not pinned.
Card lay_out(QuestionId id, const Question& question, const Pins& pins, Random& random);

}  // namespace qi::quiz
