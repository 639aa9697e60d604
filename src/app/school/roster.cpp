#include "app/school/roster.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "app/common/secrets.hpp"
#include "app/school/shelves.hpp"
#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/json/loose.hpp"
#include "room/rules/common/names.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

// What a class pupil's treasures have unlocked to wear.
std::vector<room::Extra> extras_found(School& school, room::PupilId pupil) {
  const std::vector<std::string> finds = school.store.harbours().finds(pupil);
  std::vector<room::Extra> extras;
  for (const isles::trials::Treasure& treasure : school.content.trials.treasures) {
    const auto extra = formats::loose_enum<room::Extra>(treasure.extra);
    if (extra && std::ranges::contains(finds, treasure.id)) extras.push_back(*extra);
  }
  return extras;
}

// As the pages call them in English. On one screen each seat is a whole crew.
constexpr std::array crew_names{"Hearts", "Drops", "Bolts", "Leaves", "Moons", "Gems"};

struct Past {
  std::vector<formats::RoomSummary> rooms;
  std::vector<room::Record> records;
};

void bring_up_to_date(room::Record& record, Shelves& shelves) {
  for (auto [position, question] : numbered(record.questions)) {
    if (auto latest = shelves.latest(question)) {
      question = std::move(*latest);
    } else {
      // Never missed, so never scheduled.
      for (room::PupilRecord& pupil : record.pupils) {
        for (room::FirstTry& tried : pupil.tries)
          tried.right = tried.right || tried.question == position;
      }
    }
  }
}

// A class's games, oldest first. One that is damaged is passed over. Their questions are as
// the library has them now, and one that has been taken out of it never comes back.
Past past_of(Teacher& teacher, room::ClassId id, std::string_view except = {}) {
  Past past;
  Shelves shelves(teacher.school.content, teacher.own.library());
  for (formats::RoomSummary& summary : teacher.own.rooms() | std::views::reverse) {
    if (summary.class_id != id || summary.code == except) continue;
    Result<room::Record> record = teacher.school.store.games().record(summary.code);
    if (!record) continue;
    bring_up_to_date(*record, shelves);
    past.rooms.push_back(std::move(summary));
    past.records.push_back(std::move(*record));
  }
  return past;
}

}  // namespace

Result<formats::ClassDetails> class_details(Teacher& teacher, room::ClassId id) {
  const Result<formats::ClassSummary> summary = teacher.own.classes().find(id);
  if (!summary) return pass_on(summary);
  const Past past = past_of(teacher, id);
  formats::ClassDetails details{id, summary->name, teacher.school.address.all().front(), {}, {}};
  for (const store::Pupil& pupil : teacher.own.classes().pupils(id)) {
    const room::History history =
        history_of(pupil.id, past.records, teacher.school.content.tuning.care,
                   extras_found(teacher.school, pupil.id));
    details.pupils.push_back({pupil.id, pupil.name, pupil.code, pupil.support, history.look,
                              history.shells, static_cast<int>(history.due.size())});
  }
  for (const auto [room, record] : std::views::zip(past.rooms, past.records)) {
    if (record.first.answered == 0) continue;
    formats::ClassLesson& lesson = details.lessons.emplace_back(room, record.first);
    for (const room::PupilRecord& pupil : record.pupils) {
      if (pupil.first.answered > 0) lesson.pupils.push_back({pupil.pupil, pupil.first});
    }
  }
  return details;
}

room::History pupil_history(Teacher& teacher, const store::Pupil& pupil, std::string_view except) {
  return history_of(pupil.id, past_of(teacher, pupil.class_id, except).records,
                    teacher.school.content.tuning.care, extras_found(teacher.school, pupil.id));
}

room::Command claim_command(Teacher& teacher, const store::StoredRoom& stored,
                            const std::string& key, room::AttemptId attempt,
                            std::string_view typed) {
  const std::string code = tidy_code(typed);
  if (const std::optional<room::ClassId> id = stored.room.setup.class_id) {
    for (const store::Pupil& pupil : teacher.own.classes().pupils(*id)) {
      if (!matches(code, pupil.code)) continue;
      return room::Enrol{key,        attempt,       pupil.id,
                         pupil.name, pupil.support, pupil_history(teacher, pupil, stored.code)};
    }
  }
  return room::PupilMove{key, attempt, room::Claim{hash_of(code)}};
}

room::Report named_report(Teacher& teacher, const room::Room& room) {
  room::Report report = room::report(room, teacher.school.content.tuning);
  for (room::ReportPupil& seat : report.pupils) {
    if (room.setup.settings.one_screen) seat.name = crew_names.at(index(seat.crew));
    if (!seat.pupil) continue;
    const Result<store::Pupil> listed = teacher.own.classes().find(*seat.pupil);
    if (listed && listed->name != seat.name)
      seat.played_as = std::exchange(seat.name, listed->name);
  }
  return report;
}

std::vector<formats::AnswerRow> answer_rows(Teacher& teacher, const formats::RoomSummary& summary,
                                            const room::Room& room,
                                            std::optional<room::PupilId> only) {
  const room::Report report = named_report(teacher, room);
  std::vector<formats::AnswerRow> rows;
  for (const room::ReportPupil& seat : report.pupils) {
    if (only && seat.pupil != only) continue;
    rows.append_range(formats::rows_for(summary, report, seat.seat, seat.name));
  }
  return rows;
}

void erase_pupil(Teacher& teacher, const store::Pupil& pupil, const store::Done& done) {
  // The line in the list goes last, so that the teacher can try again after a failure.
  struct Progress {
    int writes = 1;
    Result<> result;
  };
  const auto progress = std::make_shared<Progress>();
  const auto written = [&teacher, id = pupil.id, progress, done](const Result<>& result) {
    if (!result) progress->result = result;
    if (--progress->writes > 0) return;
    progress->result ? teacher.own.classes().erase(id, done) : done(progress->result);
  };
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (summary.class_id != pupil.class_id) continue;
    ++progress->writes;
    const auto live = teacher.school.rooms.find(summary.code);
    live ? (*live)->command(room::ErasePupil{pupil.id}, written) : written(pass_on(live));
  }
  written({});
}

}  // namespace qi::app
