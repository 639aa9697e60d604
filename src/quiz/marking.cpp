#include "quiz/marking.hpp"

#include "quiz/kind.hpp"

namespace qi::quiz {

Result<> check(const Question& question, const Response& response) {
  return match(kind_of(question), [&](const auto& kind) { return kind.check(response); });
}

bool is_key(const Question& question, int choice) {
  return Picked{question.choices, question.correct}.is_key(choice);
}

bool is_right(const Question& question, const Response& response) {
  return match(kind_of(question), [&](const auto& kind) { return kind.is_right(response); });
}

}  // namespace qi::quiz
