#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

void get_questions(const Call& call) {
  call.reply(json_response(call.teacher.lesson.questions()));
}

void confirm_questions(const Call& call) {
  const auto read = [bytes = call.request.body] { return formats::read_question_file(bytes); };
  call.school.loop.offload(read, [call = Later(call)](Result<formats::QuestionSet> set) {
    if (!set) return call.reply(refused(set.error()));
    if (set->title.empty()) set->title = "Your questions";
    // Writes are done in order, so the pictures are stored by the time that the questions are.
    call.teacher.own.library().keep(std::move(set->pictures), [](const Result<>&) {});
    set_questions(call, {std::move(set->title), {}, std::move(set->questions)});
  });
}

void get_config(const Call& call) {
  call.reply(json_response(call.teacher.lesson.config()));
}

void set_config(const Call& call) {
  Lesson& lesson = call.teacher.lesson;
  lesson.change_config(call.request.body,
                       reply_when_done(call, [&lesson] { return lesson.config(); }));
}

}  // namespace

std::vector<Route> lesson_routes() {
  return {
      {"GET", "config/get-questions", get_questions},
      {"POST", "config/confirm-questions", confirm_questions},
      {"GET", "config/get-config", get_config},
      {"POST", "config/set-config", set_config},
  };
}

}  // namespace qi::app
