#include <format>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::Backgrounds;
using formats::Place;

Backgrounds list(Teacher& teacher) {
  const auto address = [&](Place place, std::string_view name) {
    return teacher.own.backgrounds().id({}, place).transform([&](std::int64_t id) {
      return std::format("{}/config/get-{}-image?picture={}", api_root, name, id);
    });
  };
  return {address(Place::board, "background"), address(Place::quiz, "quiz-background")};
}

void set(Teacher& teacher, Place place, std::string bytes, const Reply<Backgrounds>& reply) {
  teacher.own.backgrounds().set(place, std::move(bytes),
                                reply.when_stored([&teacher] { return list(teacher); }));
}

template <Place place>
void confirm(Teacher& teacher, UploadedPicture picture, const Reply<Backgrounds>& reply) {
  teacher.school.loop.offload(
      [bytes = std::move(picture.bytes)] { return formats::rewritten(bytes); },
      [&teacher, reply](Result<std::string> clean) {
        clean ? set(teacher, place, std::move(*clean), reply) : reply(pass_on(clean));
      });
}

template <Place place>
void clear(Teacher& teacher, const Reply<Backgrounds>& reply) {
  set(teacher, place, {}, reply);
}

template <Place place>
Result<File<media::picture>> get_picture(Teacher& teacher) {
  return background_file(teacher.own.backgrounds().bytes({}, place));
}

}  // namespace

std::vector<Route> background_routes() {
  return {
      route<list>("GET /config/get-backgrounds"),
      route<confirm<Place::board>>("POST /config/confirm-background"),
      route<confirm<Place::quiz>>("POST /config/confirm-quiz-background"),
      route<clear<Place::board>>("DELETE /config/background"),
      route<clear<Place::quiz>>("DELETE /config/quiz-background"),
      route<get_picture<Place::board>>("GET /config/get-background-image"),
      route<get_picture<Place::quiz>>("GET /config/get-quiz-background-image"),
  };
}

}  // namespace qi::app
