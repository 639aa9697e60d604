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

// The lesson that the address names.
Result<Lesson> find_lesson(const Call& call);
using OwnLesson = Found<find_lesson>;

// The lesson that the query names, or else the current one. A page names it, so that two tabs can
// each work on their own.
struct LessonQuery {
  std::optional<std::string> lesson;
};
struct MeantLesson {
  static constexpr const formats::Shape* query = &formats::shape<LessonQuery>;
  static Result<MeantLesson> read(const Call& call);

  LessonId id{};
};

// A stored background, unless there is none.
Result<File<media::picture>> background_file(const std::optional<std::string>& bytes);

// Replaces the lesson's questions, and replies with them.
void set_questions(Teacher& teacher, LessonId lesson, formats::LessonQuestions questions,
                   const Reply<formats::LessonQuestions>& reply);

// The separator is ";" for spreadsheets that use a decimal comma.
struct CsvQuery {
  std::optional<std::string> separator;
};
using AnswersFile = WithHeader<File<media::csv>>;
AnswersFile answers_file(std::span<const formats::AnswerRow> rows, const CsvQuery& query);

net::Response not_first_teacher();

}  // namespace qi::app
