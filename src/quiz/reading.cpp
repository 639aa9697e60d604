#include "quiz/reading.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace qi::quiz {
namespace {

Millis time_for(std::size_t word_count, const Tuning& tuning) {
  return Millis{static_cast<Millis::rep>(word_count) * 60'000 / tuning.words_per_minute};
}

}  // namespace

Millis reading_time(const Question& question, const Tuning& tuning) {
  std::size_t count = words(question.text).size();
  for (const std::string& choice : question.choices) count += words(choice).size();
  return time_for(count, tuning);
}

Millis extra_reading_time(const Question& question, const Tuning& tuning) {
  return std::max(Millis{0},
                  reading_time(question, tuning) - time_for(tuning.words_within_limit, tuning));
}

}  // namespace qi::quiz
