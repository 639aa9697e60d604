#include <format>

#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::Place;

formats::Backgrounds of_the_lesson(store::Holdings& store) {
  const auto address = [&](Place place, std::string_view name) {
    return store.backgrounds().id({}, place).transform([&](std::int64_t id) {
      return std::format("/api/v1/config/get-{}-image?picture={}", name, id);
    });
  };
  return {address(Place::board, "background"), address(Place::quiz, "quiz-background")};
}

void list(const Call& call) {
  call.reply(json_response(of_the_lesson(call.teacher.own)));
}

void set(const Later& call, Place place, std::string bytes) {
  store::Holdings& store = call.teacher.own;
  store.backgrounds().set(place, std::move(bytes),
                          reply_when_done(call, [&store] { return of_the_lesson(store); }));
}

template <Place place>
void confirm(const Call& call) {
  Result<formats::Picture> picture = uploaded_picture(call.request);
  if (!picture) return call.reply(refused(picture.error()));
  call.school.loop.offload(
      [bytes = std::move(picture->bytes)] { return formats::rewritten(bytes); },
      [call = Later(call)](Result<std::string> clean) {
        clean ? set(call, place, std::move(*clean)) : call.reply(refused(clean.error()));
      });
}

template <Place place>
void clear(const Call& call) {
  set(call, place, {});
}

template <Place place>
void get(const Call& call) {
  call.reply(picture_response(call.teacher.own.backgrounds().bytes({}, place)));
}

}  // namespace

std::vector<Route> background_routes() {
  return {
      {"GET", "config/get-backgrounds", list},
      {"POST", "config/confirm-background", confirm<Place::board>},
      {"POST", "config/confirm-quiz-background", confirm<Place::quiz>},
      {"DELETE", "config/background", clear<Place::board>},
      {"DELETE", "config/quiz-background", clear<Place::quiz>},
      {"GET", "config/get-background-image", get<Place::board>},
      {"GET", "config/get-quiz-background-image", get<Place::quiz>},
  };
}

}  // namespace qi::app
