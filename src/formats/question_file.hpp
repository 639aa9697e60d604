#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "quiz/question.hpp"

namespace qi::formats {

struct QuestionSet {
  std::string title;
  std::string ages;
  std::string description;
  std::vector<quiz::Question> questions;
};

// Reads a JSON question file whole, or refuses it and names the first question at fault.
Result<QuestionSet> read_question_file(std::string_view bytes);

}  // namespace qi::formats
