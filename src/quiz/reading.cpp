#include "quiz/reading.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "quiz/kind.hpp"

namespace qi::quiz {
namespace {

Millis time_for(std::size_t word_count, const Tuning& tuning) {
  return Millis{static_cast<Millis::rep>(word_count) * 60'000 / tuning.words_per_minute};
}

}  // namespace

Millis reading_time(const Question& question, const Tuning& tuning) {
  std::size_t count = words(question.text).size();
  for (const std::string& choice : question.choices) count += words(choice).size();
  for (const std::string& prompt : question.prompts.value_or(Texts{}))
    count += words(prompt).size();
  return time_for(count, tuning);
}

Millis giving_time(const Question& question, const Tuning& tuning) {
  return match(
      kind_of(question), [](const Picked&) { return Millis{0}; },
      [&](const Slotted& kind) -> Millis { return tuning.slot_ms * std::ssize(kind.correct); },
      [&](const Dictation&) { return tuning.listening_ms; },
      [&](const Algebra&) { return tuning.algebra_ms; }, [](const Typed&) { return Millis{0}; });
}

Millis extra_time(const Question& question, const Tuning& tuning) {
  return giving_time(question, tuning) +
         std::max(Millis{0},
                  reading_time(question, tuning) - time_for(tuning.words_within_limit, tuning));
}

}  // namespace qi::quiz
