#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::Config;
using formats::LessonQuestions;

Result<LessonQuestions> get_questions(Teacher& teacher, MeantLesson lesson) {
  return teacher.planner.questions(lesson.id);
}

void confirm_questions(Teacher& teacher, MeantLesson lesson, Lenient<LessonQuestions> file,
                       const Reply<LessonQuestions>& reply) {
  const auto read = [bytes = std::string(file.bytes)] {
    return formats::read_question_file(bytes);
  };
  teacher.school.loop.offload(read, [&teacher, lesson, reply](Result<formats::QuestionSet> set) {
    if (!set) return reply(pass_on(set));
    if (set->title.empty()) set->title = "Your questions";
    // Writes are done in order, so the pictures are stored by the time that the questions are.
    teacher.own.library().keep(std::move(set->pictures), [](const Result<>&) {});
    set_questions(teacher, lesson.id, {std::move(set->title), {}, std::move(set->questions)},
                  reply);
  });
}

Result<Config> get_config(Teacher& teacher, MeantLesson lesson) {
  return teacher.planner.config(lesson.id);
}

void set_config(Teacher& teacher, MeantLesson lesson, Changes<Config> changes,
                const Reply<Config>& reply) {
  teacher.planner.change_config(lesson.id, changes.bytes, reply.when_stored([&teacher, lesson] {
    return teacher.planner.config(lesson.id);
  }));
}

}  // namespace

std::vector<Route> lesson_routes() {
  return {
      route<get_questions>("GET /config/get-questions"),
      route<confirm_questions>("POST /config/confirm-questions"),
      route<get_config>("GET /config/get-config"),
      route<set_config>("POST /config/set-config"),
  };
}

}  // namespace qi::app
