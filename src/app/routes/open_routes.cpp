#include "app/routes/open_routes.hpp"

#include "app/common/secrets.hpp"
#include "app/school/backgrounds.hpp"
#include "app/school/practice_links.hpp"

namespace qi::app {
namespace {

void open_room(School& school, const std::string& key, const net::Reply& reply) {
  const auto live = open_practice(school, key);
  if (!live) return reply(refused(live.error()));
  (*live)->when_stored([reply, code = (*live)->stored().code](const Result<>& stored) {
    reply(stored ? json_response(sets::PracticeRoom{code}) : refused(stored.error()));
  });
}

}  // namespace

void board_of_room(School& school, Entrance& entrance, const net::Request& request,
                   const net::Reply& reply) {
  const std::string code = tidy_code(request.path.substr(boards_root.size()));
  entrance.room_codes.offer(request, code, reply, [&school, code](const net::Reply& tell) {
    const auto live = school.rooms.find(code);
    tell(live ? json_response((*live)->stored().room.setup.board) : refused(live.error()));
    return live.has_value();
  });
}

void follow_practice_link(School& school, Entrance& entrance, const net::Request& request,
                          const net::Reply& reply) {
  const std::string key = tidy_code(request.path.substr(practice_root.size()));
  const bool opens = request.method == "POST";
  entrance.link_codes.offer(request, key, reply, [&school, key, opens](const net::Reply& tell) {
    opens ? open_room(school, key, tell) : tell(response_of(practice_offer(school, key)));
    return school.teacher(formats::first_teacher).own.library().practice_link(key).has_value();
  });
}

net::Response question_picture(School& school, const net::Request& request) {
  auto bytes = school.teacher(formats::first_teacher)
                   .own.library()
                   .picture(request.path.substr(pictures_root.size()));
  if (!bytes) return net::failure(404, say("There is no such picture."));
  return {200,
          formats::media_type_of(*bytes).value_or(""),
          std::move(*bytes),
          {{"Cache-Control", "private, max-age=86400, immutable"}}};
}

net::Response stage_background(School& school, const net::Request& request) {
  const auto live = school.rooms.find(request.path.substr(backgrounds_root.size()));
  if (!live || !matches(request.parameter("key"), (*live)->stored().stage_key))
    return picture_response({});
  return picture_response(school.teacher((*live)->stored().teacher)
                              .own.backgrounds()
                              .bytes((*live)->stored().code, request.parameter("place") == "quiz"
                                                                 ? formats::Place::quiz
                                                                 : formats::Place::board));
}

}  // namespace qi::app
