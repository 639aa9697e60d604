#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "app/routes/common/route.hpp"
#include "formats/answers/answer_sheet.hpp"

// What the routes of several files have in common.
namespace qi::app {

Result<std::shared_ptr<LiveRoom>> find_room(const Call& call);
using OwnRoom = Found<find_room>;

// A stored background, unless there is none.
Result<File<media::picture>> background_file(const std::optional<std::string>& bytes);

// Replaces the lesson's questions, and replies with them.
void set_questions(Teacher& teacher, formats::LessonQuestions questions,
                   const Reply<formats::LessonQuestions>& reply);

// The separator is ";" for spreadsheets that use a decimal comma.
struct CsvQuery {
  std::optional<std::string> separator;
};
using AnswersFile = WithHeader<File<media::csv>>;
AnswersFile answers_file(std::span<const formats::AnswerRow> rows, const CsvQuery& query);

net::Response not_first_teacher();

}  // namespace qi::app
