#include "app/routes/common/shared.hpp"

namespace qi::app {

Result<OwnRoom> OwnRoom::read(const Call& call) {
  return OwnRoom{call.school.rooms.at_hand(call.parts.front())};
}

std::optional<int> limit_in(const LimitQuery& query) {
  const int limit = number_in(query.limit.value_or(""));
  return limit > 0 ? std::optional{limit} : std::nullopt;
}

Result<Lesson> find_lesson(const Call& call) {
  return call.teacher.planner.find(number_in<LessonId>(call.parts.front()))
      .transform([](const Lesson* lesson) { return *lesson; });
}

Result<MeantLesson> MeantLesson::read(const Call& call) {
  Planner& planner = call.teacher.planner;
  const auto named = call.request.query.find("lesson");
  const LessonId id =
      named == call.request.query.end() ? planner.current() : number_in<LessonId>(named->second);
  return planner.find(id).transform([id](const Lesson*) { return MeantLesson{id}; });
}

Result<File<media::picture>> background_file(const std::optional<std::string>& bytes) {
  auto picture = formats::read_picture(bytes.value_or(""));
  if (!picture) return refuse(Cause::not_found, "There is no such background.");
  return File<media::picture>{std::move(picture->bytes), picture->media_type};
}

void set_questions(Teacher& teacher, LessonId lesson, formats::LessonQuestions questions,
                   const Reply<formats::LessonQuestions>& reply) {
  teacher.planner.set_questions(lesson, std::move(questions), reply.when_stored([&teacher, lesson] {
    return teacher.planner.questions(lesson);
  }));
}

net::Response not_first_teacher() {
  return net::failure(403, say("Only the teacher who set up this server can do that."));
}

}  // namespace qi::app
