#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "ai/protocol/news.hpp"
#include "ai/protocol/setting.hpp"
#include "ai/protocol/task.hpp"

// What passes between Quiz Isles and its AI process: JSON, with raw bytes beside it for a picture.
namespace qi::ai {

struct Assignment {
  Task task;
  Setting setting;
  std::string model;  // A name or a path, or empty for the one in use.
  std::string photo;
};

// The last thing said about an assignment.
struct Finished {
  std::optional<Refusal> failure;
};

using Word = std::variant<News, Finished>;

// Fills a string from a pipe, or fails.
using Fill = std::function<bool(std::string&)>;

std::string frame_of(Assignment assignment);
std::string frame_of(Word word);

// Nothing, once the other side has gone.
std::optional<Assignment> read_assignment(const Fill& fill);
std::optional<Word> read_word(const Fill& fill);

}  // namespace qi::ai
