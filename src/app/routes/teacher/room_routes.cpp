#include <format>

#include "app/common/secrets.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/corrections.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"
#include "app/school/roster.hpp"
#include "room/views/console.hpp"

namespace qi::app {
namespace {

formats::RoomDetails details(const School& school, const store::StoredRoom& stored) {
  return {.code = stored.code,
          .join_url = school.address.public_url("/join/" + stored.code),
          .stage_url =
              school.address.public_url(std::format("/stage/{}#{}", stored.code, stored.stage_key)),
          .addresses = school.address.all(),
          .class_id = stored.room.setup.class_id};
}

// Replies once the state that the response was made from is on disk.
void reply_when_stored(const Call& call, LiveRoom& live, net::Response response) {
  live.when_stored([reply = call.reply, response = std::move(response)](const Result<>& stored) {
    reply(stored ? response : refused(stored.error()));
  });
}

template <void (*handle)(const Call&, LiveRoom&)>
void in_room(const Call& call) {
  const auto live = call.teacher.room(call.parts.front());
  if (!live) return call.reply(refused(live.error()));
  handle(call, **live);
}

void open_with(const Call& call, room::Setup setup, std::optional<Phrase> notice,
               store::Backgrounds::Owner pictures_from) {
  const std::shared_ptr<LiveRoom> live = call.school.rooms.open(std::move(setup), call.teacher.id);
  formats::RoomDetails opened = details(call.school, live->stored());
  end_barred_practice(call.school);
  opened.notice = std::move(notice);
  live->when_stored(
      [&store = call.teacher.own, from = std::move(pictures_from), code = opened.code,
       done = reply_when_done(call, [opened] { return opened; })](const Result<>& stored) {
        stored ? store.backgrounds().copy(from, code, done) : done(stored);
      });
}

void open_room(const Call& call) {
  Result<room::Setup> setup = call.teacher.lesson.setup(new_seed());
  if (!setup) return call.reply(refused(setup.error()));
  open_with(call, std::move(*setup), call.teacher.lesson.config().notice, std::nullopt);
}

void open_again(const Call& call, LiveRoom& live) {
  const std::string& body = call.request.body;
  const auto next = formats::from_text<formats::NextClass>(body.empty() ? "{}" : body);
  if (!next) return call.reply(refused(next.error()));
  if (next->class_id) {
    const auto found = call.teacher.own.classes().find(*next->class_id);
    if (!found) return call.reply(refused(found.error()));
  }
  const room::Room& room = live.stored().room;
  room::Setup setup = room.setup;
  setup.seed = new_seed();
  setup.class_id = next->class_id;
  if (setup.solo)
    return call.reply(net::failure(409, say("A practice game is opened by its link.")));
  setup.questions.clear();
  for (const quiz::QuestionId id : room.playable()) setup.questions.push_back(room.question(id));
  if (setup.questions.empty()) return call.reply(net::failure(409, say("Every question is void.")));
  live.command(room::Control::release);
  open_with(call, std::move(setup), std::nullopt, live.stored().code);
}

void list_rooms(const Call& call) {
  call.reply(json_response(formats::RoomList{call.teacher.own.rooms()}));
}

void get_room(const Call& call, LiveRoom& live) {
  call.reply(json_response(details(call.school, live.stored())));
}

void get_console(const Call& call, LiveRoom& live) {
  const room::Console console = room::console(live.stored().room, call.school.content.tuning);
  reply_when_stored(call, live, json_response(console));
}

void get_report(const Call& call, LiveRoom& live) {
  reply_when_stored(call, live, json_response(named_report(call.teacher, live.stored().room)));
}

void get_answers(const Call& call, LiveRoom& live) {
  const std::vector<formats::RoomSummary> rooms = call.teacher.own.rooms();
  const auto summary = std::ranges::find(rooms, live.stored().code, &formats::RoomSummary::code);
  if (summary == rooms.end()) return call.reply(net::failure(404, say("There is no such room.")));
  const auto rows = answer_rows(call.teacher, *summary, live.stored().room);
  reply_when_stored(call, live, csv_response(call.request, rows));
}

void make_missed_set(const Call& call, LiveRoom& live) {
  keep_missed_set(call.teacher, live.stored().room, [call = Later(call)](Result<std::string> id) {
    auto questions =
        id.and_then([&](const std::string& set) { return questions_of(call.teacher, set); });
    questions ? set_questions(call, std::move(*questions)) : call.reply(refused(questions.error()));
  });
}

template <room::Control control>
void control_room(const Call& call, LiveRoom& live) {
  if (control == room::Control::start) refresh_questions(call.teacher, live);
  call.services.venues.control(live, control, reply_when_done(call));
  if (control == room::Control::start || control == room::Control::resume)
    end_barred_practice(call.school);
}

void give_order(const Call& call, LiveRoom& live) {
  const auto order = formats::from_text<room::Order>(call.request.body);
  if (!order) return call.reply(refused(order.error()));
  const room::Room& room = live.stored().room;
  store::Classes& classes = call.teacher.own.classes();
  if (const auto* match = std::get_if<room::Match>(&*order); match != nullptr && match->pupil) {
    const Result<store::Pupil> pupil = classes.find(*match->pupil);
    if (!pupil || pupil->class_id != room.setup.class_id) {
      return call.reply(net::failure(404, say("That pupil is not in this game's class.")));
    }
  }
  store::Done done = reply_when_done(call);
  if (const auto* set = std::get_if<room::SetKey>(&*order)) {
    return correct_key(call.teacher, live, *set, done);
  }
  // A class pupil keeps their support for later lessons.
  if (const auto* set = std::get_if<room::SetSupport>(&*order);
      set != nullptr && index(set->seat) < room.seats.size() && room.seat(set->seat).pupil) {
    done = [&classes, id = *room.seat(set->seat).pupil, set = *set, done](const Result<>& saved) {
      Result<store::Pupil> pupil = classes.find(id);
      if (!saved || !pupil) return done(saved);
      pupil->support = set.support;
      classes.update(std::move(*pupil), done);
    };
  }
  live.command(*order, std::move(done));
}

void offer_handover(const Call& call, LiveRoom& live) {
  const auto wanted = formats::from_text<formats::HandoverWanted>(call.request.body);
  if (!wanted) return call.reply(refused(wanted.error()));
  const std::string code = new_short_code();
  live.command(room::OfferHandover{wanted->seat, hash_of(code)},
               reply_when_done(call, [code] { return formats::HandoverCode{code}; }));
}

void erase_room(const Call& call) {
  const std::string code = tidy_code(call.parts.front());
  if (!call.teacher.owns_room(code)) {
    return call.reply(net::failure(404, say("There is no such room.")));
  }
  call.school.rooms.erase(code, reply_when_done(call));
}

void check_connection(const Call& call) {
  call.reply(json_response(
      formats::ConnectionCheck{call.school.address.reach(), call.school.address.all()}));
}

}  // namespace

std::vector<Route> room_routes() {
  using room::Control;
  return {
      {"POST", "rooms", open_room},
      {"GET", "rooms", list_rooms},
      {"GET", "rooms/*", in_room<get_room>},
      {"DELETE", "rooms/*", erase_room},
      {"POST", "rooms/*/again", in_room<open_again>},
      {"GET", "rooms/*/console", in_room<get_console>},
      {"GET", "rooms/*/report", in_room<get_report>},
      {"GET", "rooms/*/answers.csv", in_room<get_answers>},
      {"POST", "rooms/*/missed-set", in_room<make_missed_set>},
      {"POST", "rooms/*/orders", in_room<give_order>},
      {"POST", "rooms/*/handover", in_room<offer_handover>},
      {"POST", "rooms/*/start", in_room<control_room<Control::start>>},
      {"POST", "rooms/*/pause", in_room<control_room<Control::pause>>},
      {"POST", "rooms/*/resume", in_room<control_room<Control::resume>>},
      {"POST", "rooms/*/skip", in_room<control_room<Control::skip>>},
      {"POST", "rooms/*/add-time", in_room<control_room<Control::add_time>>},
      {"POST", "rooms/*/delay-bell", in_room<control_room<Control::delay_bell>>},
      {"POST", "rooms/*/end", in_room<control_room<Control::end>>},
      {"GET", "connection", check_connection},
  };
}

}  // namespace qi::app
