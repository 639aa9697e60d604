#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/new_pupils.hpp"
#include "app/school/roster.hpp"
#include "core/text.hpp"
#include "room/rules/common/names.hpp"

namespace qi::app {
namespace {

using formats::ClassDetails;
using room::ClassId;
using room::PupilId;

struct IsleExport {
  PupilId pupil{};
  std::vector<std::string> finds;
  std::vector<store::BestRun> records;
  std::vector<isles::trials::Course> courses;
};

// All that is kept about a class or a pupil.
struct Export {
  std::string class_name;
  std::vector<formats::ClassPupil> pupils;
  std::vector<formats::AnswerRow> answers;
  std::vector<IsleExport> isles;
};

template <class Id>
auto find_by_id(const Call& call) {
  return call.teacher.own.classes().find(number_in<Id>(call.parts.front()));
}
using OwnClass = Found<&find_by_id<ClassId>>;
using OwnPupil = Found<&find_by_id<PupilId>>;

store::Done then_show_class(Teacher& teacher, ClassId id, const Reply<ClassDetails>& reply) {
  return reply.when_stored([&teacher, id] { return class_details(teacher, id); });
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
  teacher.own.classes().create(
      *name, std::move(*pupils), [&teacher, reply](const Result<ClassId>& id) {
        reply(id.and_then([&](ClassId made) { return class_details(teacher, made); }));
      });
}

Result<ClassDetails> get_class(Teacher& teacher, const OwnClass& found) {
  return class_details(teacher, found.id);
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
  erase_pupil(teacher, pupil, reply.when_stored());
}

void delete_class(Teacher& teacher, const OwnClass& found, const Reply<>& reply) {
  teacher.own.classes().erase(found.id,
                              [&teacher, done = reply.when_stored()](const Result<>& erased) {
                                teacher.school.rooms.close_erased();
                                done(erased);
                              });
}

IsleExport gather_isles(store::Harbours& kept, store::HarbourId harbour, PupilId pupil) {
  IsleExport own{pupil, kept.finds(pupil), kept.runs(harbour), {}};
  std::erase_if(own.records, [&](const store::BestRun& run) { return run.pupil != pupil; });
  for (const store::MadeCourse& made : kept.courses(harbour)) {
    if (made.maker.pupil == pupil) own.courses.push_back(made.course);
  }
  return own;
}

// A damaged game fails the export, which must not seem whole when it is not.
Result<Export> gather(Teacher& teacher, ClassId id, std::optional<PupilId> only) {
  Result<formats::ClassDetails> details = class_details(teacher, id);
  if (!details) return pass_on(details);
  Export all{details->name, std::move(details->pupils), {}};
  std::erase_if(all.pupils, [&](const auto& pupil) { return only && pupil.id != only; });
  store::Harbours& kept = teacher.harbours();
  if (const std::optional<store::Harbour> harbour = kept.of(teacher.id, id)) {
    for (const auto& pupil : all.pupils)
      all.isles.push_back(gather_isles(kept, harbour->id, pupil.id));
  }
  for (const formats::RoomSummary& summary : teacher.own.rooms() | std::views::reverse) {
    if (summary.class_id != id) continue;
    const Result<store::StoredRoom> stored = teacher.stored_room(summary.code);
    if (!stored) return pass_on(stored);
    std::ranges::move(answer_rows(teacher, summary, stored->room, only),
                      std::back_inserter(all.answers));
  }
  return all;
}

Result<Export> gather(Teacher& teacher, const OwnClass& found) {
  return gather(teacher, found.id, std::nullopt);
}

Result<Export> gather(Teacher& teacher, const OwnPupil& pupil) {
  return gather(teacher, pupil.class_id, pupil.id);
}

template <class Owner>
Result<WithHeader<Export>> export_all(Teacher& teacher, const Owner& owner) {
  return gather(teacher, owner).transform([](Export all) {
    return as_download(std::move(all), "quizisles-export.json");
  });
}

template <class Owner>
Result<AnswersFile> export_answers(Teacher& teacher, const Owner& owner,
                                   const Query<CsvQuery>& query) {
  return gather(teacher, owner).transform([&](const Export& all) {
    return answers_file(all.answers, query);
  });
}

}  // namespace

std::vector<Route> class_routes() {
  return {
      route<preview_list>("POST /class-list"),
      route<list_classes>("GET /classes"),
      route<create_class>("POST /classes"),
      route<get_class>("GET /classes/{id}"),
      route<rename_class>("POST /classes/{id}"),
      route<delete_class>("DELETE /classes/{id}"),
      route<add_pupils>("POST /classes/{id}/pupils"),
      route<export_all<OwnClass>>("GET /classes/{id}/export.json"),
      route<export_answers<OwnClass>>("GET /classes/{id}/answers.csv"),
      route<change_pupil>("POST /pupils/{id}"),
      route<delete_pupil>("DELETE /pupils/{id}"),
      route<export_all<OwnPupil>>("GET /pupils/{id}/export.json"),
      route<export_answers<OwnPupil>>("GET /pupils/{id}/answers.csv"),
  };
}

}  // namespace qi::app
