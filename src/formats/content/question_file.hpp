#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "formats/pictures/picture.hpp"
#include "quiz/question.hpp"

namespace qi::formats {

struct QuestionSet {
  std::string title;
  std::string ages;
  std::string description;
  std::vector<quiz::Question> questions;
  Pictures pictures;
};

// Reads a JSON question file whole, or refuses it and names the first question at fault.
Result<QuestionSet> read_question_file(std::string_view bytes);

// One question of such a file, or why it cannot be played.
Result<quiz::Question> read_question(const nlohmann::json& item, Pictures& pictures);

// Each question with the data of its pictures and its sound.
nlohmann::json write_questions(std::span<const quiz::Question> questions, const Pictures& pictures);

}  // namespace qi::formats
