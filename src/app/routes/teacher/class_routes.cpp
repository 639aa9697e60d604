#include "app/routes/teacher/routes.hpp"
#include "app/school/new_pupils.hpp"
#include "app/school/roster.hpp"
#include "core/text.hpp"
#include "room/rules/common/names.hpp"

namespace qi::app {
namespace {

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

// Finds the class or pupil whose id is in the address.
template <class Id, auto handle>
void with(const Call& call) {
  const auto found = call.teacher.own.classes().find(id_in<Id>(call));
  found ? handle(call, *found) : call.reply(refused(found.error()));
}

void reply_with_class(Teacher& teacher, const net::Reply& reply, const Result<ClassId>& id) {
  const auto details = id.and_then([&](ClassId found) { return class_details(teacher, found); });
  reply(details ? json_response(*details) : refused(details.error()));
}

store::Done then_show_class(const Call& call, ClassId id) {
  return [&teacher = call.teacher, reply = call.reply, id](const Result<>& saved) {
    reply_with_class(teacher, reply, saved.transform([id] { return id; }));
  };
}

void list_classes(const Call& call) {
  call.reply(json_response(formats::ClassList{call.teacher.own.classes().all()}));
}

void preview_list(const Call& call) {
  auto wanted = formats::from_text<formats::NewPupils>(call.request.body);
  if (!wanted) return call.reply(refused(wanted.error()));
  call.school.loop.offload(
      [list = std::move(*wanted)] { return formats::preview_class_list(list.names, list.layout); },
      [reply = call.reply](const formats::ListReading& reading) { reply(json_response(reading)); });
}

void create_class(const Call& call) {
  const auto wanted = formats::from_text<formats::NewClass>(call.request.body);
  if (!wanted) return call.reply(refused(wanted.error()));
  const Result<std::string> name = room::tidy_name(wanted->name, room::longest_name);
  if (!name) return call.reply(refused(name.error()));
  auto pupils = new_pupils({wanted->names, wanted->layout}, {});
  if (!pupils) return call.reply(refused(pupils.error()));
  call.teacher.own.classes().create(
      *name, std::move(*pupils),
      [&teacher = call.teacher, reply = call.reply](const Result<ClassId>& id) {
        reply_with_class(teacher, reply, id);
      });
}

void get_class(const Call& call, const formats::ClassSummary& found) {
  reply_with_class(call.teacher, call.reply, found.id);
}

void rename_class(const Call& call, const formats::ClassSummary& found) {
  const Result<std::string> name =
      formats::from_text<formats::ClassChange>(call.request.body).and_then([](const auto& change) {
        return room::tidy_name(change.name, room::longest_name);
      });
  if (!name) return call.reply(refused(name.error()));
  call.teacher.own.classes().rename(found.id, *name, then_show_class(call, found.id));
}

void add_pupils(const Call& call, const formats::ClassSummary& found) {
  store::Classes& classes = call.teacher.own.classes();
  auto pupils =
      formats::from_text<formats::NewPupils>(call.request.body).and_then([&](const auto& wanted) {
        return new_pupils(wanted, classes.pupils(found.id));
      });
  if (!pupils) return call.reply(refused(pupils.error()));
  classes.add(found.id, std::move(*pupils), then_show_class(call, found.id));
}

void change_pupil(const Call& call, store::Pupil pupil) {
  const auto change = formats::from_text<formats::PupilChange>(call.request.body);
  if (!change) return call.reply(refused(change.error()));
  store::Classes& classes = call.teacher.own.classes();
  const std::vector<store::Pupil> listed = classes.pupils(pupil.class_id);
  if (change->name) {
    const Result<std::string> name = room::tidy_name(*change->name, room::longest_name);
    if (!name) return call.reply(refused(name.error()));
    std::set<std::string> taken;
    for (const store::Pupil& other : listed) {
      if (other.id != pupil.id) taken.insert(folded(other.name));
    }
    pupil.name = room::numbered(*name, taken);
  }
  pupil.support = change->support.value_or(pupil.support);
  if (change->new_code.value_or(false)) pupil.code = unused_code(listed);
  classes.update(pupil, then_show_class(call, pupil.class_id));
}

void delete_pupil(const Call& call, const store::Pupil& pupil) {
  erase_pupil(call.teacher, pupil, reply_when_done(call));
}

void delete_class(const Call& call, const formats::ClassSummary& found) {
  call.teacher.own.classes().erase(
      found.id, [&rooms = call.school.rooms, done = reply_when_done(call)](const Result<>& erased) {
        rooms.close_erased();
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

void reply_with_export(const Call& call, const Result<Export>& all) {
  if (!all) return call.reply(refused(all.error()));
  if (call.request.path.contains(".csv"))
    return call.reply(csv_response(call.request, all->answers));
  call.reply(as_download(json_response(*all), "quizisles-export.json"));
}

void export_class(const Call& call, const formats::ClassSummary& found) {
  reply_with_export(call, gather(call.teacher, found.id, std::nullopt));
}

void export_pupil(const Call& call, const store::Pupil& pupil) {
  reply_with_export(call, gather(call.teacher, pupil.class_id, pupil.id));
}

}  // namespace

std::vector<Route> class_routes() {
  return {
      {"POST", "class-list", preview_list},
      {"GET", "classes", list_classes},
      {"POST", "classes", create_class},
      {"GET", "classes/*", with<ClassId, get_class>},
      {"POST", "classes/*", with<ClassId, rename_class>},
      {"DELETE", "classes/*", with<ClassId, delete_class>},
      {"POST", "classes/*/pupils", with<ClassId, add_pupils>},
      {"GET", "classes/*/export.json", with<ClassId, export_class>},
      {"GET", "classes/*/answers.csv", with<ClassId, export_class>},
      {"POST", "pupils/*", with<PupilId, change_pupil>},
      {"DELETE", "pupils/*", with<PupilId, delete_pupil>},
      {"GET", "pupils/*/export.json", with<PupilId, export_pupil>},
      {"GET", "pupils/*/answers.csv", with<PupilId, export_pupil>},
  };
}

}  // namespace qi::app
