#include <algorithm>

#include "app/common/secrets.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/venues/free_play_venue.hpp"
#include "room/rules/common/breaks.hpp"

namespace qi::app {
namespace {

using ClassChoice = std::optional<room::ClassId>;

formats::HarbourDetails details_of(Teacher& teacher, ClassChoice class_id) {
  formats::HarbourDetails details{.class_id = class_id};
  store::Harbours& kept = teacher.harbours();
  const std::optional<store::Harbour> harbour = kept.of(teacher.id, class_id);
  if (!harbour) return details;
  details.open = harbour->open;
  if (!details.open.empty())
    details.link = teacher.school.address.public_url("/isles/" + harbour->key);
  details.in_lesson = is_in_lesson(teacher.school, *harbour);
  const auto name_of = [&](std::optional<room::PupilId> id) -> std::optional<std::string> {
    const Result<store::Pupil> pupil = teacher.own.classes().find(id.value_or(room::PupilId{}));
    return pupil ? std::optional{pupil->name} : std::nullopt;
  };
  for (const store::BestRun& run : kept.runs(harbour->id)) {
    details.records.push_back(
        {run.id, run.course, run.best.initials, run.best.ms, name_of(run.pupil)});
  }
  for (const store::MadeCourse& made : kept.courses(harbour->id)) {
    details.courses.push_back({made.id, made.course, made.published, name_of(made.maker.pupil)});
  }
  return details;
}

// The address names a class, or "guests".
template <void (*handle)(const Call&, ClassChoice)>
void for_class(const Call& call) {
  if (call.parts.front() == "guests") return handle(call, std::nullopt);
  const auto found = call.teacher.own.classes().find(id_in<room::ClassId>(call));
  found ? handle(call, found->id) : call.reply(refused(found.error()));
}

void get_harbour(const Call& call, ClassChoice class_id) {
  call.reply(json_response(details_of(call.teacher, class_id)));
}

void change_harbour(const Call& call, ClassChoice class_id) {
  auto change = formats::from_text<formats::HarbourChange>(call.request.body);
  if (!change) return call.reply(refused(change.error()));
  std::ranges::sort(change->open);
  change->open.erase(std::ranges::unique(change->open).begin(), change->open.end());
  const std::string key = new_link_key();
  call.teacher.harbours().save({{}, key, call.teacher.id, class_id, change->open},
                               reply_when_done(call, [call = Later(call), class_id] {
                                 call.services.venues.refresh_free_play();
                                 return details_of(call.teacher, class_id);
                               }));
}

template <auto erase>
void erase_kept(const Call& call) {
  (call.teacher.harbours().*erase)(call.teacher.id, id_in<int>(call),
                                   reply_when_done(call, [&venues = call.services.venues] {
                                     venues.refresh_free_play();
                                     return Nothing{};
                                   }));
}

void list_scripts(const Call& call) {
  const std::string language = call.request.parameter("language");
  call.reply(
      json_response(formats::ScriptList{scripts_of(call.school, call.teacher.id, language)}));
}

void save_script(const Call& call, std::optional<std::string> text) {
  const std::string& id = call.parts.front();
  if (!call.school.content.flood.scripts.at("en").contains(id)) {
    return call.reply(net::failure(404, say("There is no such dialogue.")));
  }
  call.teacher.harbours().save_script(call.teacher.id, id, std::move(text), reply_when_done(call));
}

void change_script(const Call& call) {
  const auto script = formats::from_text<formats::ScriptText>(call.request.body);
  if (!script) return call.reply(refused(script.error()));
  if (const auto fault = isles::flood::read_dialogue(script->text).fault) {
    return call.reply(net::failure(400, say("The dialogue has a fault at line {}: {}.", fault->line,
                                            formats::name_of(fault->slip))));
  }
  save_script(call, script->text);
}

void restore_script(const Call& call) {
  save_script(call, std::nullopt);
}

void preview_script(const Call& call) {
  call.reply(response_of(
      formats::from_text<formats::ScriptText>(call.request.body).transform([](const auto& script) {
        return isles::flood::read_dialogue(script.text);
      })));
}

void pick_town(const Call& call) {
  const auto live = call.teacher.room(call.parts.front());
  if (!live) return call.reply(refused(live.error()));
  const std::shared_ptr<BreakVenue> venue = call.services.venues.of(*live);
  Result<> picked;
  if (call.request.method == "POST") {
    picked = formats::from_text<formats::TownChoice>(call.request.body)
                 .and_then([&](formats::TownChoice it) { return venue->show_town(it.shown); });
  }
  call.reply(response_of(picked.transform([&] { return venue->towns(); })));
}

void plan_lesson(const Call& call) {
  call.reply(response_of(call.teacher.lesson.setup(0).transform([&](const room::Setup& setup) {
    return plan_breaks(setup.settings, call.school.content.tuning);
  })));
}

void plan_room(const Call& call) {
  call.reply(response_of(call.teacher.room(call.parts.front()).transform([&](const auto& live) {
    return plan_breaks(live->stored().room, call.school.content.tuning, live->now());
  })));
}

}  // namespace

std::vector<Route> isle_routes() {
  return {
      {"GET", "harbours/*", for_class<get_harbour>},
      {"POST", "harbours/*", for_class<change_harbour>},
      {"DELETE", "records/*", erase_kept<&store::Harbours::erase_run>},
      {"DELETE", "courses/*", erase_kept<&store::Harbours::erase_course>},
      {"GET", "dialogues", list_scripts},
      {"POST", "dialogues/*", change_script},
      {"DELETE", "dialogues/*", restore_script},
      {"POST", "dialogue-preview", preview_script},
      {"GET", "config/breaks", plan_lesson},
      {"GET", "rooms/*/breaks", plan_room},
      {"GET", "rooms/*/towns", pick_town},
      {"POST", "rooms/*/towns", pick_town},
  };
}

}  // namespace qi::app
