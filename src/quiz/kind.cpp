#include "quiz/kind.hpp"

#include <utility>

namespace qi::quiz {

Kind kind_of(const Question& question) {
  const Picked picked{question.choices, question.correct, question.keep_order == true};
  const Typed typed{question.correct};
  switch (question.kind) {
    case QuestionKind::choice:
      return Choice{picked};
    case QuestionKind::multi:
      return Multi{picked};
    case QuestionKind::true_false:
      return TrueFalse{picked};
    case QuestionKind::text:
      return Words{typed, question.ignore_accents == true, question.match_case == true};
    case QuestionKind::number:
      return Number{typed, question.tolerance ? *question.tolerance : std::string_view{}};
  }
  std::unreachable();
}

const Texts& listed_answers(const Question& question) {
  return match(kind_of(question), [](const auto& kind) -> const Texts& { return kind.listed(); });
}

Texts in_words(const Question& question, const Response& response) {
  return match(kind_of(question), [&](const auto& kind) { return kind.in_words(response); });
}

Question pared(const Question& question) {
  Question own{.kind = question.kind,
               .text = question.text,
               .correct = question.correct,
               .explanation = question.explanation,
               .picture = question.picture,
               .origin = question.origin};
  match(kind_of(question), [&](const auto& kind) { kind.write(own); });
  return own;
}

}  // namespace qi::quiz
