#include <format>
#include <map>

#include "app/common/secrets.hpp"
#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/corrections.hpp"
#include "app/school/drill_sets.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"
#include "app/school/roster.hpp"
#include "room/views/console.hpp"

namespace qi::app {
namespace {

using formats::RoomDetails;

RoomDetails details(const School& school, const store::StoredRoom& stored) {
  return {.code = stored.code,
          .join_url = school.address.public_url("/join/" + stored.code),
          .stage_url =
              school.address.public_url(std::format("/stage/{}#{}", stored.code, stored.stage_key)),
          .addresses = school.address.all(),
          .opened_at = stored.opened_at,
          .class_id = stored.room.setup.class_id};
}

void open_with(Teacher& teacher, room::Setup setup, std::optional<Phrase> notice,
               store::Backgrounds::Owner pictures_from, const Reply<RoomDetails>& reply,
               const std::shared_ptr<LiveRoom>& follows = {}) {
  const std::shared_ptr<LiveRoom> live = teacher.school.rooms.open(std::move(setup), teacher.id);
  RoomDetails opened = details(teacher.school, live->stored());
  end_barred_practice(teacher.school);
  opened.notice = std::move(notice);
  const auto done = [follows, code = opened.code,
                     told = reply.when_stored(opened)](const Result<>& stored) {
    if (stored && follows) follows->send_stages_to(code);
    told(stored);
  };
  live->when_stored([&teacher, from = std::move(pictures_from), code = opened.code,
                     done](const Result<>& stored) {
    stored ? teacher.own.backgrounds().copy(from, code, done) : done(stored);
  });
}

// A lesson that is not kept has no id, and so no backgrounds.
void open_lesson(Teacher& teacher, const Lesson& lesson, const Reply<RoomDetails>& reply) {
  Result<room::Setup> setup = teacher.planner.setup(lesson, new_seed());
  if (!setup) return reply(pass_on(setup));
  open_with(teacher, std::move(*setup), teacher.planner.config_in_play(lesson).notice, lesson.id,
            reply);
}

void open_room(Teacher& teacher, MeantLesson lesson, const Reply<RoomDetails>& reply) {
  open_lesson(teacher, *teacher.planner.find(lesson.id).value(), reply);
}

// The changes are for this room alone.
void open_changed(Teacher& teacher, const Lesson& lesson, Changes<formats::Config> changes,
                  const Reply<RoomDetails>& reply) {
  const Result<Lesson> changed =
      teacher.planner.changed(lesson, changes.bytes.empty() ? "{}" : changes.bytes);
  changed ? open_lesson(teacher, *changed, reply) : reply(pass_on(changed));
}

void open_planned(Teacher& teacher, const OwnLesson& lesson, Changes<formats::Config> changes,
                  const Reply<RoomDetails>& reply) {
  open_changed(teacher, lesson, changes, reply);
}

void open_set(Teacher& teacher, const std::string& set, Changes<formats::Config> changes,
              const Reply<RoomDetails>& reply) {
  const Result<Lesson> lesson = teacher.planner.draft(set);
  lesson ? open_changed(teacher, *lesson, changes, reply) : reply(pass_on(lesson));
}

void open_again(Teacher& teacher, const OwnRoom& live, OrEmpty<formats::NextClass> next,
                const Reply<RoomDetails>& reply) {
  if (next.class_id) {
    const auto found = teacher.own.classes().find(*next.class_id);
    if (!found) return reply(pass_on(found));
  }
  const room::Room& room = live->stored().room;
  room::Setup setup = room.setup;
  setup.seed = new_seed();
  setup.class_id = next.class_id;
  if (setup.solo)
    return reply(refuse(Cause::not_allowed, "A practice game is opened by its link."));
  setup.questions.clear();
  for (const quiz::QuestionId id : room.playable()) setup.questions.push_back(room.question(id));
  deal_drill(setup, room.setup.drill, drill_game_questions);
  if (setup.questions.empty())
    return reply(refuse(Cause::not_allowed, "Every question was removed from this game."));
  live->command(room::Control::release);
  open_with(teacher, std::move(setup), std::nullopt, live->stored().code, reply, live);
}

// Practice games have a limit of their own, so that they cannot crowd out the class's.
void list_rooms(Teacher& teacher, const Query<LimitQuery>& query,
                const Reply<formats::RoomList>& reply) {
  const auto list = [most = limit_in(query)](store::Holdings& own) -> Result<formats::RoomList> {
    formats::RoomList kept;
    std::map<bool, int> counts;
    for (formats::RoomSummary& game : own.rooms()) {
      if (most && ++counts[game.practised_set.has_value()] > *most) {
        kept.has_more = true;
      } else {
        kept.rooms.push_back(std::move(game));
      }
    }
    return kept;
  };
  teacher.own.read(list, reply);
}

RoomDetails get_room(Teacher& teacher, const OwnRoom& live) {
  return details(teacher.school, live->stored());
}

// These three reply once the state that they were made from is on disk.
void get_console(Teacher& teacher, const OwnRoom& live, const Reply<room::Console>& reply) {
  live->when_stored(
      reply.when_stored(room::console(live->stored().room, teacher.school.content.tuning)));
}

void get_report(Teacher& teacher, const OwnRoom& live, const Reply<room::Report>& reply) {
  live->when_stored(reply.when_stored(
      named_report(teacher.own, live->stored().room, teacher.school.content.tuning)));
}

void get_answers(Teacher& teacher, const OwnRoom& live, const Query<CsvQuery>& query,
                 const Reply<WithHeader<File<media::csv>>>& reply) {
  const auto rows = answer_rows(teacher.own, live->stored(), teacher.school.content.tuning);
  live->when_stored(reply.when_stored(as_download(
      File<media::csv>{formats::write_csv(rows, query.separator == ";")}, answers_file_name)));
}

void make_missed_set(Teacher& teacher, const OwnRoom& live, MeantLesson lesson,
                     const Reply<formats::LessonQuestions>& reply) {
  keep_missed_set(
      teacher, live->stored().room, [&teacher, lesson, reply](const Result<std::string>& id) {
        auto questions =
            id.and_then([&](const std::string& set) { return questions_of(teacher, set); });
        questions ? set_questions(teacher, lesson.id, std::move(*questions), reply)
                  : reply(questions);
      });
}

template <room::Control control>
void control_room(const Call& call, const OwnRoom& live, const Reply<>& reply) {
  const room::Room& room = live->stored().room;
  const bool starts =
      control == room::Control::start || (control == room::Control::next && !room.started);
  const bool resumes =
      control == room::Control::resume || (control == room::Control::next && room.paused);
  if (starts) refresh_questions(call.teacher, *live);
  call.services.venues.control(*live, control, reply.when_stored());
  if (starts || resumes) end_barred_practice(call.school);
}

void give_order(Teacher& teacher, const OwnRoom& live, const room::Order& order,
                const Reply<>& reply) {
  const room::Room& room = live->stored().room;
  store::Classes& classes = teacher.own.classes();
  if (const auto* match = std::get_if<room::Match>(&order); match != nullptr && match->pupil) {
    const Result<store::Pupil> pupil = classes.find(*match->pupil);
    if (!pupil || pupil->class_id != room.setup.class_id) {
      return reply(refuse(Cause::not_found, "That pupil is not in this game's class."));
    }
  }
  store::Done done = reply.when_stored();
  if (const auto* set = std::get_if<room::SetKey>(&order)) {
    return correct_key(teacher, *live, *set, done);
  }
  // A class pupil keeps their support for later lessons.
  if (const auto* set = std::get_if<room::SetSupport>(&order);
      set != nullptr && index(set->seat) < room.seats.size() && room.seat(set->seat).pupil) {
    done = [&classes, id = *room.seat(set->seat).pupil, set = *set, done](const Result<>& saved) {
      Result<store::Pupil> pupil = classes.find(id);
      if (!saved || !pupil) return done(saved);
      pupil->support = set.support;
      classes.update(std::move(*pupil), done);
    };
  }
  live->command(order, std::move(done));
}

void offer_handover(Teacher&, const OwnRoom& live, formats::HandoverWanted wanted,
                    const Reply<formats::HandoverCode>& reply) {
  const std::string code = new_short_code();
  live->command(room::OfferHandover{wanted.seat, hash_of(code)},
                reply.when_stored(formats::HandoverCode{code}));
}

// It does not load the room, so a damaged one can be erased too.
void erase_room(Teacher& teacher, const std::string& typed, const Reply<>& reply) {
  const std::string code = tidy_code(typed);
  if (!teacher.own.owns_room(code))
    return reply(refuse(Cause::not_found, "There is no such room."));
  teacher.school.rooms.erase(code, reply.when_stored());
}

formats::ConnectionCheck check_connection(Teacher& teacher) {
  return {teacher.school.address.reach(), teacher.school.address.all()};
}

}  // namespace

std::vector<Route> room_routes() {
  using room::Control;
  return {
      route<open_room>("POST /rooms"),
      route<open_planned>("POST /lessons/{id}/rooms"),
      route<open_set>("POST /sets/{id}/rooms"),
      route<list_rooms>("GET /rooms"),
      route<get_room>("GET /rooms/{code}"),
      route<erase_room>("DELETE /rooms/{code}"),
      route<open_again>("POST /rooms/{code}/again"),
      route<get_console>("GET /rooms/{code}/console"),
      route<get_report>("GET /rooms/{code}/report"),
      route<get_answers>("GET /rooms/{code}/answers.csv"),
      route<make_missed_set>("POST /rooms/{code}/missed-set"),
      route<give_order>("POST /rooms/{code}/orders"),
      route<offer_handover>("POST /rooms/{code}/handover"),
      route<control_room<Control::start>>("POST /rooms/{code}/start"),
      route<control_room<Control::pause>>("POST /rooms/{code}/pause"),
      route<control_room<Control::resume>>("POST /rooms/{code}/resume"),
      route<control_room<Control::skip>>("POST /rooms/{code}/skip"),
      route<control_room<Control::next>>("POST /rooms/{code}/next"),
      route<control_room<Control::add_time>>("POST /rooms/{code}/add-time"),
      route<control_room<Control::delay_bell>>("POST /rooms/{code}/delay-bell"),
      route<control_room<Control::end>>("POST /rooms/{code}/end"),
      route<check_connection>("GET /connection"),
  };
}

}  // namespace qi::app
