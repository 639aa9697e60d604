#include <algorithm>

#include "app/common/secrets.hpp"
#include "app/routes/common/shared.hpp"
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
Result<ClassChoice> find_class(const Call& call) {
  const std::string& id = call.parts.front();
  if (id == "guests") return std::nullopt;
  const auto found = call.teacher.own.classes().find(number_in<room::ClassId>(id));
  return found.transform([](const formats::ClassSummary& it) { return ClassChoice{it.id}; });
}
using HarbourClass = Found<find_class>;

formats::HarbourDetails get_harbour(Teacher& teacher, HarbourClass class_id) {
  return details_of(teacher, class_id);
}

void change_harbour(const Call& call, HarbourClass class_id, formats::HarbourChange change,
                    const Reply<formats::HarbourDetails>& reply) {
  std::ranges::sort(change.open);
  change.open.erase(std::ranges::unique(change.open).begin(), change.open.end());
  call.teacher.harbours().save(
      {{}, new_link_key(), call.teacher.id, class_id, change.open},
      reply.when_stored([&teacher = call.teacher, &venues = call.services.venues, class_id] {
        venues.refresh_free_play();
        return details_of(teacher, class_id);
      }));
}

template <auto erase>
void erase_kept(const Call& call, const std::string& id, const Reply<>& reply) {
  (call.teacher.harbours().*erase)(call.teacher.id, number_in(id),
                                   reply.when_stored([&venues = call.services.venues] {
                                     venues.refresh_free_play();
                                     return Nothing{};
                                   }));
}

struct ScriptQuery {
  std::optional<std::string> language;
};

formats::ScriptList list_scripts(Teacher& teacher, const Query<ScriptQuery>& query) {
  return {scripts_of(teacher.school, teacher.id, query.language.value_or(""))};
}

void save_script(Teacher& teacher, const std::string& id, std::optional<std::string> text,
                 const Reply<>& reply) {
  if (!teacher.school.content.flood.scripts.at("en").contains(id)) {
    return reply(refuse(Cause::not_found, "There is no such dialogue."));
  }
  teacher.harbours().save_script(teacher.id, id, std::move(text), reply.when_stored());
}

void change_script(Teacher& teacher, const std::string& id, const formats::ScriptText& script,
                   const Reply<>& reply) {
  if (const auto fault = isles::flood::read_dialogue(script.text).fault) {
    return reply(refuse(Cause::malformed, "The dialogue has a fault at line {}: {}.", fault->line,
                        formats::name_of(fault->slip)));
  }
  save_script(teacher, id, script.text, reply);
}

void restore_script(Teacher& teacher, const std::string& id, const Reply<>& reply) {
  save_script(teacher, id, std::nullopt, reply);
}

isles::flood::Reading preview_script(Teacher&, const formats::ScriptText& script) {
  return isles::flood::read_dialogue(script.text);
}

formats::TownList list_towns(const Call& call, const OwnRoom& live) {
  return call.services.venues.of(live)->towns();
}

Result<formats::TownList> show_town(const Call& call, const OwnRoom& live,
                                    formats::TownChoice choice) {
  const std::shared_ptr<BreakVenue> venue = call.services.venues.of(live);
  return venue->show_town(choice.shown).transform([&] { return venue->towns(); });
}

Result<room::BreakPlan> plan_lesson(Teacher& teacher, MeantLesson lesson) {
  return teacher.planner.config(lesson.id).transform([&](const formats::Config& config) {
    return plan_breaks(as_played(settings_of(config)), teacher.school.content.tuning);
  });
}

room::BreakPlan plan_room(Teacher& teacher, const OwnRoom& live) {
  return plan_breaks(live->stored().room, teacher.school.content.tuning, live->now());
}

}  // namespace

std::vector<Route> isle_routes() {
  return {
      route<get_harbour>("GET /harbours/{classId}"),
      route<change_harbour>("POST /harbours/{classId}"),
      route<erase_kept<&store::Harbours::erase_run>>("DELETE /records/{id}"),
      route<erase_kept<&store::Harbours::erase_course>>("DELETE /courses/{id}"),
      route<list_scripts>("GET /dialogues"),
      route<change_script>("POST /dialogues/{id}"),
      route<restore_script>("DELETE /dialogues/{id}"),
      route<preview_script>("POST /dialogue-preview"),
      route<plan_lesson>("GET /config/breaks"),
      route<plan_room>("GET /rooms/{code}/breaks"),
      route<list_towns>("GET /rooms/{code}/towns"),
      route<show_town>("POST /rooms/{code}/towns"),
  };
}

}  // namespace qi::app
