#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "quiz/question.hpp"

namespace qi::app {

struct ImportOptions {
  std::filesystem::path file;
  std::vector<std::string> columns;
  std::string key;
  int first_row = 0;
  bool json = false;
  bool reverse = false;
  bool choices = false;
};

Result<> import_file(const ImportOptions& options);

// The questions in any file that can be imported. What is skipped goes to standard error.
Result<std::vector<quiz::Question>> questions_in(const std::filesystem::path& file);

void print_question(const quiz::Question& question);

}  // namespace qi::app
