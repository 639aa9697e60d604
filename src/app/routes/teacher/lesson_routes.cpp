#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::Config;
using formats::LessonQuestions;

LessonQuestions get_questions(Teacher& teacher) {
  return teacher.lesson.questions();
}

void confirm_questions(Teacher& teacher, Lenient<LessonQuestions> file,
                       const Reply<LessonQuestions>& reply) {
  const auto read = [bytes = std::string(file.bytes)] {
    return formats::read_question_file(bytes);
  };
  teacher.school.loop.offload(read, [&teacher, reply](Result<formats::QuestionSet> set) {
    if (!set) return reply(pass_on(set));
    if (set->title.empty()) set->title = "Your questions";
    // Writes are done in order, so the pictures are stored by the time that the questions are.
    teacher.own.library().keep(std::move(set->pictures), [](const Result<>&) {});
    set_questions(teacher, {std::move(set->title), {}, std::move(set->questions)}, reply);
  });
}

Config get_config(Teacher& teacher) {
  return teacher.lesson.config();
}

void set_config(Teacher& teacher, Changes<Config> changes, const Reply<Config>& reply) {
  teacher.lesson.change_config(changes.bytes,
                               reply.when_stored([&teacher] { return teacher.lesson.config(); }));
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
