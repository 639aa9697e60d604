#include <format>
#include <utility>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::Backgrounds;
using formats::Place;

Backgrounds list(Teacher& teacher, MeantLesson lesson) {
  const auto address = [&](Place place, std::string_view name) {
    return teacher.own.backgrounds().id(lesson.id, place).transform([&](std::int64_t id) {
      return std::format("{}/config/get-{}-image?lesson={}&picture={}", api_root, name,
                         std::to_underlying(lesson.id), id);
    });
  };
  return {address(Place::board, "background"), address(Place::quiz, "quiz-background")};
}

void set(Teacher& teacher, MeantLesson lesson, Place place, std::string bytes,
         const Reply<Backgrounds>& reply) {
  // It may have been deleted while the picture was being read.
  if (const auto found = teacher.planner.find(lesson.id); !found) return reply(pass_on(found));
  teacher.own.backgrounds().set(
      lesson.id, place, std::move(bytes),
      reply.when_stored([&teacher, lesson] { return list(teacher, lesson); }));
}

template <Place place>
void confirm(Teacher& teacher, MeantLesson lesson, UploadedPicture picture,
             const Reply<Backgrounds>& reply) {
  teacher.school.loop.offload(
      [bytes = std::move(picture.bytes)] { return formats::rewritten(bytes); },
      [&teacher, lesson, reply](Result<std::string> clean) {
        clean ? set(teacher, lesson, place, std::move(*clean), reply) : reply(pass_on(clean));
      });
}

template <Place place>
void clear(Teacher& teacher, MeantLesson lesson, const Reply<Backgrounds>& reply) {
  set(teacher, lesson, place, {}, reply);
}

template <Place place>
Result<File<media::picture>> get_lesson_picture(Teacher& teacher, MeantLesson lesson) {
  return background_file(teacher.own.backgrounds().bytes(lesson.id, place));
}

}  // namespace

std::vector<Route> background_routes() {
  return {
      route<list>("GET /config/get-backgrounds"),
      route<confirm<Place::board>>("POST /config/confirm-background"),
      route<confirm<Place::quiz>>("POST /config/confirm-quiz-background"),
      route<clear<Place::board>>("DELETE /config/background"),
      route<clear<Place::quiz>>("DELETE /config/quiz-background"),
      route<get_lesson_picture<Place::board>>("GET /config/get-background-image"),
      route<get_lesson_picture<Place::quiz>>("GET /config/get-quiz-background-image"),
  };
}

}  // namespace qi::app
