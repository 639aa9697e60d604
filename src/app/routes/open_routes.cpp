#include "app/routes/open_routes.hpp"

#include "app/common/secrets.hpp"
#include "app/routes/common/shared.hpp"
#include "app/school/practice_links.hpp"
#include "drills/drawing.hpp"
#include "formats/sounds/sound.hpp"

namespace qi::app {
namespace {

// Few pupils open the board on their own device, so it is not in every welcome.
void get_board(const Visit& visit, const std::string& typed, const Reply<board::Board>& reply) {
  const std::string code = tidy_code(typed);
  visit.school.rooms.find(code, [&turnstile = visit.services.entrance.room_codes,
                                 request = visit.request, code, reply](const FoundRoom& live) {
    const auto board = live.transform([](const auto& it) { return it->stored().room.setup.board; });
    reply.in_turn(turnstile, request, code, [board](const Reply<board::Board>& tell) {
      tell(board);
      return board.has_value();
    });
  });
}

template <class Out, void (*answer)(School&, const std::string&, const Reply<Out>&)>
void follow_link(const Visit& visit, const std::string& typed, const Reply<Out>& reply) {
  const std::string key = tidy_code(typed);
  reply.in_turn(
      visit.services.entrance.link_codes, visit.request, key,
      [&school = visit.school, key](const Reply<Out>& tell) {
        answer(school, key, tell);
        return school.teacher(formats::first_teacher).own.library().practice_link(key).has_value();
      });
}

void tell_offer(School& school, const std::string& key, const Reply<sets::PracticeOffer>& reply) {
  reply(practice_offer(school, key));
}

void open_room(School& school, const std::string& key, const Reply<sets::PracticeRoom>& reply) {
  const auto live = open_practice(school, key);
  if (!live) return reply(pass_on(live));
  (*live)->when_stored(reply.when_stored(sets::PracticeRoom{(*live)->stored().code}));
}

// Anyone may ask, since the id of a picture or a sound can only be learnt from its question.
std::string media_in(const Visit& visit, const std::string& id) {
  return visit.school.teacher(formats::first_teacher).own.library().media(id).value_or("");
}

template <class Out>
WithHeader<Out> for_keeping(Out file) {
  return {std::move(file), Header{"Cache-Control", "private, max-age=86400, immutable"}};
}

Result<WithHeader<File<media::picture>>> get_picture(const Visit& visit, const std::string& id) {
  if (const auto drawing = drills::drawing_of(id))
    return for_keeping(File<media::picture>{drills::svg_of(*drawing), "image/svg+xml"});
  std::string bytes = media_in(visit, id);
  const std::optional<std::string> media_type = formats::media_type_of(bytes);
  if (!media_type) return refuse(Cause::not_found, "There is no such picture.");
  return for_keeping(File<media::picture>{std::move(bytes), *media_type});
}

Result<WithHeader<Seekable<media::sound>>> get_sound(const Visit& visit, const std::string& id) {
  std::string bytes = media_in(visit, id);
  if (!formats::is_sound(bytes)) return refuse(Cause::not_found, "There is no such sound.");
  return for_keeping(
      Seekable<media::sound>{std::move(bytes), std::string(visit.request.header("range"))});
}

struct BackgroundQuery {
  std::string key;
  std::optional<std::string> place;
};

// A picture may show the class, so it needs the stage's key.
void get_background(const Visit& visit, const std::string& code,
                    const Query<BackgroundQuery>& query, const Reply<File<media::picture>>& reply) {
  visit.school.rooms.find(code, [&school = visit.school, query, reply](const FoundRoom& live) {
    if (!live || !matches(query.key, (*live)->stored().stage_key))
      return reply(background_file({}));
    const store::StoredRoom& stored = (*live)->stored();
    const auto place = query.place == "quiz" ? formats::Place::quiz : formats::Place::board;
    school.teacher(stored.teacher)
        .own.read(
            [found = stored.code, place](store::Holdings& own) {
              return background_file(own.backgrounds().bytes(found, place));
            },
            reply);
  });
}

File<media::text> check_health(const Visit&) {
  return {"ok\n"};
}

}  // namespace

std::vector<Route> open_routes() {
  return {
      route<get_board>("GET /boards/{code}"),
      route<follow_link<sets::PracticeOffer, tell_offer>>("GET /api/practice/{key}"),
      route<follow_link<sets::PracticeRoom, open_room>>("POST /api/practice/{key}"),
      route<get_picture>("GET /pictures/{id}"),
      route<get_sound>("GET /sounds/{id}"),
      route<get_background>("GET /backgrounds/{code}"),
      route<check_health>("GET /healthz"),
  };
}

}  // namespace qi::app
