#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/routes/common/route.hpp"

// What the routes of several files have in common.
namespace qi::app {

// The teacher's room that the address names.
struct OwnRoom : std::shared_ptr<LiveRoom> {
  static constexpr bool needs_room = true;
  static Result<OwnRoom> read(const Call& call);
};

template <class Id>
auto find_by_id(const Call& call) {
  return call.teacher.own.classes().find(number_in<Id>(call.parts.front()));
}
using OwnClass = Found<&find_by_id<room::ClassId>>;
using OwnPupil = Found<&find_by_id<room::PupilId>>;

// The most of a long list that is wanted.
struct LimitQuery {
  std::optional<std::string> limit;
};
std::optional<int> limit_in(const LimitQuery& query);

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
inline constexpr const char* answers_file_name = "quizisles-answers.csv";

net::Response not_first_teacher();

}  // namespace qi::app
