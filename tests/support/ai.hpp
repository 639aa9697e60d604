#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ai/models/content.hpp"
#include "quiz/question.hpp"
#include "support/shipped.hpp"

namespace qi::test {

inline const ai::Content& ai_content() {
  static const ai::Content content = ai::load_content(project_folder() / "content").value();
  return content;
}

inline std::filesystem::path test_models() {
  return project_folder() / "tests/models";
}

// The first choice is the key.
inline quiz::Question keyed_first(std::string text, std::vector<std::string> choices) {
  std::vector<std::string> correct{choices.front()};
  return {.text = std::move(text), .choices = std::move(choices), .correct = std::move(correct)};
}

}  // namespace qi::test
