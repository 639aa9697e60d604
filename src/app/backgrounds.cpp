#include "app/backgrounds.hpp"

#include <format>

#include "app/route.hpp"
#include "app/secrets.hpp"

namespace qi::app {
namespace {

using formats::Place;

net::Response picture_response(const std::optional<std::string>& bytes) {
  auto picture = formats::read_picture(bytes.value_or(""));
  if (!picture) return net::failure(404, "There is no such background.");
  return {200, picture->media_type, std::move(picture->bytes)};
}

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
  call.site.loop.offload([bytes = std::move(picture->bytes)] { return formats::rewritten(bytes); },
                         [call = Later(call)](Result<std::string> clean) {
                           clean ? set(call, place, std::move(*clean))
                                 : call.reply(refused(clean.error()));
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

Result<formats::Picture> uploaded_picture(const net::Request& request) {
  const std::optional<std::string_view> file = request.form_part("file");
  if (!file) return refuse(Cause::malformed, "Send the picture as the multipart field \"file\".");
  return formats::read_picture(*file);
}

formats::Backgrounds backgrounds_of(Site& site, const store::StoredRoom& stored) {
  const auto address = [&](Place place) {
    return site.teacher(stored.teacher)
        .own.backgrounds()
        .id(stored.code, place)
        .transform([&](std::int64_t) {
          return std::format("{}{}?place={}&key={}", backgrounds_root, stored.code,
                             formats::name_of(place), stored.stage_key);
        });
  };
  return {address(Place::board), address(Place::quiz)};
}

net::Response stage_background(Site& site, const net::Request& request) {
  const auto live = site.rooms.find(request.path.substr(backgrounds_root.size()));
  if (!live || !matches(request.parameter("key"), (*live)->stored().stage_key))
    return picture_response({});
  return picture_response(site.teacher((*live)->stored().teacher)
                              .own.backgrounds()
                              .bytes((*live)->stored().code, request.parameter("place") == "quiz"
                                                                 ? Place::quiz
                                                                 : Place::board));
}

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
