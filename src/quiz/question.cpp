#include "quiz/question.hpp"

#include "core/text.hpp"
#include "quiz/kind.hpp"
#include "quiz/number.hpp"

namespace qi::quiz {
namespace {

std::unexpected<Refusal> fault(Phrase message) {
  return refuse(Cause::malformed, std::move(message));
}

}  // namespace

Texts media_of(const Question& question) {
  Texts ids = question.choice_pictures.value_or(Texts{});
  if (question.picture) ids.push_back(question.picture->id);
  if (question.sound) ids.push_back(*question.sound);
  std::erase(ids, "");
  return ids;
}

Result<> check(const Question& question) {
  if (question.text.empty()) return fault(say("it has no text"));
  if (length(question.text) > longest_text || length(question.explanation) > longest_text) {
    return fault(say("its text or explanation is longer than {} characters", longest_text));
  }
  if (question.correct.empty()) return fault(say("it has no right answer"));
  if (question.correct.size() > most_answers) {
    return fault(say("it has more than {} right answers", most_answers));
  }
  for (const std::string& answer : question.correct) {
    if (answer.empty()) return fault(say("its right answer is empty"));
    if (length(answer) > longest_choice) {
      return fault(say("its right answer is longer than {} characters", longest_choice));
    }
  }
  if (question.tolerance && key_value(*question.tolerance).value_or(-1) < 0) {
    return fault(say("its tolerance must be a number of 0 or more, such as 0.5"));
  }
  if (question.picture && length(question.picture->alt) > longest_choice) {
    return fault(say("its picture's description is over {} characters", longest_choice));
  }
  return match(kind_of(question), [](const auto& kind) { return kind.check(); });
}

}  // namespace qi::quiz
