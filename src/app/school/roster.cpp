#include "app/school/roster.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "app/common/secrets.hpp"
#include "app/school/shelves.hpp"
#include "formats/json/loose.hpp"

namespace qi::app {
namespace {

// What a class pupil's treasures have unlocked to wear.
std::vector<room::Extra> extras_found(store::Holdings& own, const Content& content,
                                      room::PupilId pupil) {
  const std::vector<std::string> finds = own.harbours().finds(pupil);
  std::vector<room::Extra> extras;
  for (const isles::trials::Treasure& treasure : content.trials.treasures) {
    const auto extra = formats::loose_enum<room::Extra>(treasure.extra);
    if (extra && std::ranges::contains(finds, treasure.id)) extras.push_back(*extra);
  }
  return extras;
}

// As the pages call them in English. On one screen each seat is a whole crew.
constexpr std::array crew_names{"Hearts", "Drops", "Bolts", "Leaves", "Moons", "Gems"};

// Their missed questions are as the library has them now, and one that has been taken out of it
// never comes back.
room::History history_in(store::Holdings& own, const Content& content, Shelves& shelves,
                         room::PupilId pupil, const std::string& except = {}) {
  store::Gradebook& gradebook = own.gradebook();
  const auto find = [&](int id) {
    return gradebook.question(id).and_then(
        [&](quiz::Question asked) { return shelves.latest(std::move(asked)); });
  };
  const room::Care& care = content.tuning.care;
  return history_of(pupil, gradebook.learner(pupil, care, except), care, find,
                    extras_found(own, content, pupil));
}

void fill_in(formats::ClassDetails& details, store::Holdings& own, const Content& content,
             int most_lessons) {
  Shelves shelves(content, own.library());
  for (const store::Pupil& pupil : own.classes().pupils(details.id)) {
    const room::History history = history_in(own, content, shelves, pupil.id);
    details.pupils.push_back({pupil.id, pupil.name, pupil.code, pupil.support, history.look,
                              history.shells, static_cast<int>(history.due.size()),
                              own.gradebook().tally(pupil.id)});
  }
  for (const formats::RoomSummary& room : own.rooms({.class_id = details.id})) {
    const room::Tally first = own.gradebook().tally(room.code);
    if (first.answered > 0 && ++details.lesson_count <= most_lessons)
      details.lessons.push_back({room, first, own.gradebook().tallies(room.code)});
  }
  std::ranges::reverse(details.lessons);
}

}  // namespace

void class_details(Teacher& teacher, room::ClassId id,
                   std::function<void(Result<formats::ClassDetails>)> then, int most_lessons) {
  const auto gather = [&content = teacher.school.content, id, most_lessons,
                       address = teacher.school.address.all().front()](store::Holdings& own) {
    return own.classes().find(id).transform([&](const formats::ClassSummary& summary) {
      formats::ClassDetails details{id, summary.name, address};
      fill_in(details, own, content, most_lessons);
      return details;
    });
  };
  teacher.own.read({.class_id = id}, gather, std::move(then));
}

std::optional<store::Pupil> card_holder(Teacher& teacher, room::ClassId id,
                                        std::string_view typed) {
  const std::string code = tidy_code(typed);
  for (store::Pupil& pupil : teacher.own.classes().pupils(id)) {
    if (matches(code, pupil.code)) return std::move(pupil);
  }
  return std::nullopt;
}

void pupil_history(Teacher& teacher, const store::Pupil& pupil, const std::string& except,
                   std::function<void(Result<room::History>)> then) {
  const auto gather = [&content = teacher.school.content, id = pupil.id,
                       except](store::Holdings& own) {
    Shelves shelves(content, own.library());
    return own.classes().find(id).transform(
        [&](const store::Pupil&) { return history_in(own, content, shelves, id, except); });
  };
  teacher.own.read({.class_id = pupil.class_id, .except = except}, gather, std::move(then));
}

room::Report named_report(store::Holdings& own, const room::Room& room,
                          const room::Tuning& tuning) {
  room::Report report = room::report(room, tuning);
  for (room::ReportPupil& seat : report.pupils) {
    if (room.setup.settings.one_screen) seat.name = crew_names.at(index(seat.crew));
    if (!seat.pupil) continue;
    const Result<store::Pupil> listed = own.classes().find(*seat.pupil);
    if (listed && listed->name != seat.name)
      seat.played_as = std::exchange(seat.name, listed->name);
  }
  return report;
}

std::vector<formats::AnswerRow> answer_rows(store::Holdings& own, const store::StoredRoom& stored,
                                            const room::Tuning& tuning,
                                            std::optional<room::PupilId> only) {
  const room::Report report = named_report(own, stored.room, tuning);
  const formats::RoomSummary summary{.title = stored.room.setup.title,
                                     .opened_at = stored.opened_at};
  std::vector<formats::AnswerRow> rows;
  for (const room::ReportPupil& seat : report.pupils) {
    if (only && seat.pupil != only) continue;
    rows.append_range(formats::rows_for(summary, report, seat.seat, seat.name));
  }
  return rows;
}

}  // namespace qi::app
