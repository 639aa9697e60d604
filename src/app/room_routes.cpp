#include <format>

#include "app/route.hpp"
#include "app/secrets.hpp"
#include "room/report.hpp"

namespace qi::app {
namespace {

formats::RoomDetails details(const Site& site, const store::StoredRoom& stored) {
  return {.code = stored.code,
          .join_url = site.public_url("/join/" + stored.code),
          .stage_url = site.public_url(std::format("/stage/{}#{}", stored.code, stored.stage_key)),
          .addresses = site.addresses()};
}

// Replies with a value once the state that it was made from is on disk.
template <class Value>
void reply_when_stored(const Call& call, LiveRoom& live, Value value) {
  live.when_stored(reply_when_done(call, [value = std::move(value)] { return value; }));
}

template <void (*handle)(const Call&, LiveRoom&)>
void in_room(const Call& call) {
  const auto live = call.site.rooms.find(call.parts.front());
  if (!live) return call.reply(refused(live.error()));
  handle(call, **live);
}

void open_room(const Call& call) {
  Result<room::Setup> setup = call.site.lesson.setup(new_seed());
  if (!setup) return call.reply(refused(setup.error()));
  const std::shared_ptr<LiveRoom> live = call.site.rooms.open(std::move(*setup));
  formats::RoomDetails opened = details(call.site, live->stored());
  opened.notice = call.site.lesson.config().notice;
  reply_when_stored(call, *live, std::move(opened));
}

void list_rooms(const Call& call) {
  call.reply(json_response(formats::RoomList{call.site.store.rooms()}));
}

void get_room(const Call& call, LiveRoom& live) {
  call.reply(json_response(details(call.site, live.stored())));
}

void get_report(const Call& call, LiveRoom& live) {
  reply_when_stored(call, live, room::report(live.stored().room));
}

template <room::Control control>
void control_room(const Call& call, LiveRoom& live) {
  live.command(control, reply_when_done(call));
}

void reseat(const Call& call, LiveRoom& live) {
  const auto command = formats::from_text<room::Reseat>(call.request.body);
  if (!command) return call.reply(refused(command.error()));
  live.command(*command, reply_when_done(call));
}

void erase_room(const Call& call) {
  call.site.rooms.erase(call.parts.front(), reply_when_done(call));
}

}  // namespace

std::vector<Route> room_routes() {
  using room::Control;
  return {
      {"POST", "rooms", open_room},
      {"GET", "rooms", list_rooms},
      {"GET", "rooms/*", in_room<get_room>},
      {"DELETE", "rooms/*", erase_room},
      {"GET", "rooms/*/report", in_room<get_report>},
      {"POST", "rooms/*/reseat", in_room<reseat>},
      {"POST", "rooms/*/start", in_room<control_room<Control::start>>},
      {"POST", "rooms/*/pause", in_room<control_room<Control::pause>>},
      {"POST", "rooms/*/resume", in_room<control_room<Control::resume>>},
      {"POST", "rooms/*/skip", in_room<control_room<Control::skip>>},
      {"POST", "rooms/*/end", in_room<control_room<Control::end>>},
  };
}

}  // namespace qi::app
