#include "app/routes/common/shared.hpp"

namespace qi::app {

Result<std::shared_ptr<LiveRoom>> find_room(const Call& call) {
  return call.teacher.room(call.parts.front());
}

Result<File<media::picture>> background_file(const std::optional<std::string>& bytes) {
  auto picture = formats::read_picture(bytes.value_or(""));
  if (!picture) return refuse(Cause::not_found, "There is no such background.");
  return File<media::picture>{std::move(picture->bytes), picture->media_type};
}

void set_questions(Teacher& teacher, formats::LessonQuestions questions,
                   const Reply<formats::LessonQuestions>& reply) {
  teacher.lesson.set_questions(
      std::move(questions), reply.when_stored([&teacher] { return teacher.lesson.questions(); }));
}

AnswersFile answers_file(std::span<const formats::AnswerRow> rows, const CsvQuery& query) {
  return as_download(File<media::csv>{formats::write_csv(rows, query.separator == ";")},
                     "quizisles-answers.csv");
}

net::Response not_first_teacher() {
  return net::failure(403, say("Only the teacher who set up this server can do that."));
}

}  // namespace qi::app
