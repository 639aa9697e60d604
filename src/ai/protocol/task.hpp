#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/refusal.hpp"
#include "formats/pictures/picture.hpp"
#include "quiz/question.hpp"

// What a teacher can ask of the AI.
namespace qi::ai {

struct WriteQuestions {
  std::string subject;
  int age = 0;
  int count = 0;
  std::optional<std::string> item;
  std::optional<std::string> language;
  std::optional<std::string> material;
  std::optional<quiz::Question> like;
  std::optional<std::vector<quiz::Question>> avoid;  // Questions that the teacher already has.
};

struct CheckQuestions {
  std::vector<quiz::Question> questions;
};

// The photo travels beside the task, and is never written to disk.
struct FindObjects {};

struct PaintBackground {
  std::string subject;
  int age = 0;
  formats::Place place = formats::Place::board;
};

struct PullModel {
  std::string name;
};

// Loads the model and has it read its examples, while the teacher fills in the form.
struct ReadyWriter {
  std::optional<std::string> language;
};

using Task = std::variant<WriteQuestions, CheckQuestions, FindObjects, PaintBackground, PullModel,
                          ReadyWriter>;

// In the order of Task's alternatives.
BOOST_DEFINE_ENUM_CLASS(TaskKind, write_questions, check_questions, find_objects, paint_background,
                        pull_model, ready_writer)

// It has no material and no object to write from.
bool has_only_subject(const WriteQuestions& task);

// Refuses a task past a limit, saying which.
Result<> check(const Task& task);

}  // namespace qi::ai
