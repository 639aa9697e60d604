#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/chores.hpp"
#include "app/school/new_pupils.hpp"
#include "app/school/roster.hpp"
#include "core/text.hpp"
#include "room/rules/common/names.hpp"

namespace qi::app {
namespace {

using formats::ClassDetails;
using room::ClassId;

store::Done then_show_class(Teacher& teacher, ClassId id, const Reply<ClassDetails>& reply) {
  return [&teacher, id, reply](const Result<>& stored) {
    stored ? class_details(teacher, id, reply) : reply(pass_on(stored));
  };
}

formats::ClassList list_classes(Teacher& teacher) {
  return {teacher.own.classes().all()};
}

void preview_list(Teacher& teacher, formats::NewPupils wanted,
                  const Reply<formats::ListReading>& reply) {
  teacher.school.loop.offload(
      [list = std::move(wanted)] { return formats::preview_class_list(list.names, list.layout); },
      reply);
}

void create_class(Teacher& teacher, const formats::NewClass& wanted,
                  const Reply<ClassDetails>& reply) {
  const Result<std::string> name = room::tidy_name(wanted.name, room::longest_name);
  if (!name) return reply(pass_on(name));
  auto pupils = new_pupils({wanted.names, wanted.layout}, {});
  if (!pupils) return reply(pass_on(pupils));
  teacher.own.classes().create(*name, std::move(*pupils),
                               [&teacher, reply](const Result<ClassId>& id) {
                                 id ? class_details(teacher, *id, reply) : reply(pass_on(id));
                               });
}

void get_class(Teacher& teacher, const OwnClass& found, const Query<LimitQuery>& query,
               const Reply<ClassDetails>& reply) {
  // After an upgrade, the gradebook may have a long way to go.
  class_details(teacher, found.id, reply.at_leisure(), limit_in(query).value_or(lessons_shown));
}

void rename_class(Teacher& teacher, const OwnClass& found, const formats::ClassChange& change,
                  const Reply<ClassDetails>& reply) {
  const Result<std::string> name = room::tidy_name(change.name, room::longest_name);
  if (!name) return reply(pass_on(name));
  teacher.own.classes().rename(found.id, *name, then_show_class(teacher, found.id, reply));
}

void add_pupils(Teacher& teacher, const OwnClass& found, const formats::NewPupils& wanted,
                const Reply<ClassDetails>& reply) {
  store::Classes& classes = teacher.own.classes();
  auto pupils = new_pupils(wanted, classes.pupils(found.id));
  if (!pupils) return reply(pass_on(pupils));
  classes.add(found.id, std::move(*pupils), then_show_class(teacher, found.id, reply));
}

void change_pupil(Teacher& teacher, OwnPupil pupil, const formats::PupilChange& change,
                  const Reply<ClassDetails>& reply) {
  store::Classes& classes = teacher.own.classes();
  const std::vector<store::Pupil> listed = classes.pupils(pupil.class_id);
  if (change.name) {
    const Result<std::string> name = room::tidy_name(*change.name, room::longest_name);
    if (!name) return reply(pass_on(name));
    std::set<std::string> taken;
    for (const store::Pupil& other : listed) {
      if (other.id != pupil.id) taken.insert(folded(other.name));
    }
    pupil.name = room::numbered_name(*name, taken);
  }
  pupil.support = change.support.value_or(pupil.support);
  if (change.new_code.value_or(false)) pupil.code = unused_code(listed);
  classes.update(pupil, then_show_class(teacher, pupil.class_id, reply));
}

void delete_pupil(Teacher& teacher, const OwnPupil& pupil, const Reply<>& reply) {
  erase_pupil(teacher, pupil, reply.at_leisure().when_stored());
}

void delete_class(Teacher& teacher, const OwnClass& found, const Reply<>& reply) {
  erase_class(teacher, found.id, reply.at_leisure().when_stored());
}

}  // namespace

std::vector<Route> class_routes() {
  return {
      route<preview_list>("POST /class-list"),        route<list_classes>("GET /classes"),
      route<create_class>("POST /classes"),           route<get_class>("GET /classes/{id}"),
      route<rename_class>("POST /classes/{id}"),      route<delete_class>("DELETE /classes/{id}"),
      route<add_pupils>("POST /classes/{id}/pupils"), route<change_pupil>("POST /pupils/{id}"),
      route<delete_pupil>("DELETE /pupils/{id}"),     route<chores_of>("GET /chores"),
  };
}

}  // namespace qi::app
