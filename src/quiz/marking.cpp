#include "quiz/marking.hpp"

#include <algorithm>

#include "quiz/kind.hpp"
#include "quiz/typed.hpp"

namespace qi::quiz {

Result<> check(const Question& question, const Response& response) {
  return match(kind_of(question), [&](const auto& kind) { return kind.check(response); });
}

bool is_key(const Question& question, int choice) {
  return Picked{question.choices, question.correct}.is_key(choice);
}

bool repeats_its_division(const Question& question, const Response& response) {
  if (response.typed.empty() || !question.text.contains("÷")) return false;
  const auto bare = [](const std::string& text) {
    std::string signs = plain_signs(text);
    std::erase(signs, ' ');
    return signs;
  };
  const std::string typed = bare(response.typed);
  return typed.contains('/') && bare(question.text).contains(typed) &&
         !std::ranges::contains(question.correct, typed, bare);
}

bool is_right(const Question& question, const Response& response) {
  if (question.kind == QuestionKind::number && repeats_its_division(question, response))
    return false;
  return match(kind_of(question), [&](const auto& kind) { return kind.is_right(response); });
}

}  // namespace qi::quiz
