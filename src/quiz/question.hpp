#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace qi::quiz {

// A position in a lesson's list of questions.
enum class QuestionId : int {};

BOOST_DEFINE_ENUM_CLASS(QuestionKind, choice, multi, true_false, text, number)

// Everything is plain text. `correct` holds the right choices or, where the pupil types, the
// accepted answers. A `multi` question needs all of them; the other kinds take any one.
struct Question {
  QuestionKind kind = QuestionKind::choice;
  std::string text;
  std::vector<std::string> choices;
  std::vector<std::string> correct;
  std::string explanation;
  std::optional<bool> ignore_accents;  // In a typed answer.

  bool operator==(const Question&) const = default;
};

// What a pupil gave: positions in the question's choices, or typed text.
struct Response {
  std::vector<int> picked;
  std::string typed;

  bool operator==(const Response&) const = default;
};

constexpr bool is_typed(QuestionKind kind) {
  return kind == QuestionKind::text || kind == QuestionKind::number;
}

// Refuses a question that cannot be played, saying what to mend.
Result<> check(const Question& question);

}  // namespace qi::quiz
