#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/refusal.hpp"

// The AI on the command line. Results go to standard output and progress to standard error.
namespace qi::app {

struct AiOptions {
  std::filesystem::path data;
  std::filesystem::path models;
  std::string model;
  bool json = false;
  std::string subject;
  int age = 0;
  int count = 10;
  std::optional<std::string> item;
  std::optional<std::string> language;
  std::string place = "board";
  std::filesystem::path file;  // What a command reads or writes.
};

Result<> generate(const AiOptions& options);
Result<> verify(const AiOptions& options);
Result<> recognize(const AiOptions& options);
Result<> paint(const AiOptions& options);
Result<> list_models(const AiOptions& options);
Result<> pull_model(const AiOptions& options);
Result<> remove_model(const AiOptions& options);

}  // namespace qi::app
