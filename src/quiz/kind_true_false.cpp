#include "quiz/kind.hpp"

namespace qi::quiz {

Result<> TrueFalse::check() const {
  if (correct.size() > 1) return refuse(Cause::malformed, "it cannot be both true and false");
  return Picked::check();
}

Pins TrueFalse::pins(const Tuning&) const {
  Pins all(choices.size(), true);
  return all;
}

}  // namespace qi::quiz
