#include "app/school/practice_links.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <set>

#include "app/common/secrets.hpp"
#include "app/school/drill_sets.hpp"
#include "app/school/library.hpp"
#include "board/plan.hpp"
#include "quiz/identity.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using room::Status;

// A room that was never closed must not suspend a link for ever.
constexpr std::time_t live_seconds = std::time_t{4} * 3600;
constexpr std::time_t hour = 3600;
// Anyone with the link can open rooms, so these bound what it can be made to store.
constexpr int most_games_an_hour = 600;
constexpr std::size_t most_questions_a_game = 100;
constexpr std::size_t most_games_listed = 200;

// The code of a live game that has one of the questions. Of another teacher's, it is empty.
std::optional<std::string> game_with(Teacher& teacher,
                                     const std::vector<quiz::Question>& questions) {
  std::set<quiz::Origin> origins;
  std::multimap<std::string_view, const quiz::Question*> by_text;
  for (const quiz::Question& question : questions) {
    if (question.origin) origins.insert(*question.origin);
    by_text.emplace(question.text, &question);
  }
  // A copy with other wrong choices gives the key away just as well.
  const auto is_asked = [&](const quiz::Question& played) {
    const auto [first, last] = by_text.equal_range(played.text);
    return (played.origin && origins.contains(*played.origin)) ||
           std::any_of(first, last, [&](const auto& each) {
             return quiz::is_same(*each.second, played) || each.second->correct == played.correct;
           });
  };
  const auto has_one = [&](const LiveRoom& live) {
    const room::Room& room = live.stored().room;
    return !room.setup.solo && room.status() != Status::ended &&
           std::ranges::any_of(room.questions, is_asked);
  };
  for (const auto& live : teacher.school.rooms.in_memory()) {
    if (live->is_idle() || !has_one(*live)) continue;
    return live->stored().teacher == teacher.id ? live->stored().code : "";
  }
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (summary.opened_at < std::time(nullptr) - live_seconds) break;
    if (summary.practised_set || summary.status == Status::ended) continue;
    if (const auto live = teacher.school.rooms.find(summary.code); live && has_one(**live))
      return summary.code;
  }
  return std::nullopt;
}

// A drill has no secret to give away, since anyone can work out its keys.
std::optional<std::string> game_with(Teacher& teacher, const formats::LessonQuestions& set) {
  return drill_set(set.set.value()) ? std::nullopt : game_with(teacher, set.questions);
}

bool is_barred(School& school, const store::StoredRoom& stored) {
  Teacher& teacher = school.teacher(stored.teacher);
  const room::Setup& setup = stored.room.setup;
  return !teacher.own.library().practice_link(setup.solo.value().key) ||
         (!setup.drill && game_with(teacher, setup.questions));
}

// Erases the rooms that nobody joined, and says whether another may be opened.
bool make_room(Teacher& teacher) {
  int recent = 0;
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (!summary.practised_set) continue;
    if (summary.opened_at > std::time(nullptr) - hour) {
      ++recent;
    } else if (summary.status == Status::lobby) {
      teacher.school.rooms.erase(summary.code, [](const Result<>&) {});
    }
  }
  return recent < most_games_an_hour;
}

struct LinkedSet {
  Teacher* teacher = nullptr;
  formats::LessonQuestions set;
};

Result<LinkedSet> linked_set(School& school, const std::string& key) {
  if (const auto link = school.teacher(formats::first_teacher).own.library().practice_link(key)) {
    Teacher& teacher = school.teacher(link->teacher);
    if (auto set = questions_of(teacher, link->set)) return LinkedSet{&teacher, std::move(*set)};
  }
  return refuse(Cause::not_found, "This practice link is not in use.");
}

room::Setup setup_for(const Content& content, formats::LessonQuestions set, std::string key) {
  room::Settings settings = content.tuning.defaults;
  settings.pace = room::PaceChoice::together;
  settings.minutes = content.tuning.practice_minutes;
  settings.max_pupils = 1;
  settings.breaks.clear();
  Random(new_seed()).shuffle(set.questions);
  set.questions.resize(std::min(set.questions.size(), most_questions_a_game));
  room::Setup setup{set.title,
                    settings,
                    board::for_crews(content.boards.at(default_board), settings.crews).value(),
                    std::move(set.questions),
                    new_seed(),
                    {},
                    room::Solo{set.set.value(), std::move(key)}};
  deal_drill(setup, set.set, most_questions_a_game);
  return setup;
}

}  // namespace

sets::PracticeDetails practice_details(Teacher& teacher, const std::string& id) {
  sets::PracticeDetails details{.reach = teacher.school.address.reach()};
  if (const auto key = teacher.own.library().practice_key(id)) {
    details.link = teacher.school.address.public_url(std::string(practice_page) + *key);
    if (const auto set = questions_of(teacher, id)) details.suspended_by = game_with(teacher, *set);
  }
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (summary.practised_set != id || summary.answers == 0 ||
        details.games.size() == most_games_listed)
      continue;
    const auto record = teacher.school.store.games().record(summary.code);
    details.games.push_back(
        {summary, summary.practised_by.value_or(""), record ? record->first : room::Tally{}});
  }
  return details;
}

Result<sets::PracticeOffer> practice_offer(School& school, const std::string& key) {
  return linked_set(school, key).transform([&](const LinkedSet& linked) {
    return sets::PracticeOffer{linked.set.title, school.content.tuning.practice_minutes,
                               game_with(*linked.teacher, linked.set).has_value()};
  });
}

Result<std::shared_ptr<LiveRoom>> open_practice(School& school, const std::string& key) {
  Result<LinkedSet> linked = linked_set(school, key);
  if (!linked) return pass_on(linked);
  Teacher& teacher = *linked->teacher;
  if (game_with(teacher, linked->set)) {
    return refuse(Cause::paused, "A class is playing these questions just now.");
  }
  if (!make_room(teacher))
    return refuse(Cause::too_many, "Too many practice games have been started.");
  return school.rooms.open(setup_for(school.content, std::move(linked->set), key), teacher.id);
}

void attend_practice(School& school, LiveRoom& live) {
  const room::Room& room = live.stored().room;
  if (!room.setup.solo || room.status() == Status::ended || room.seated_count() == 0) return;
  if (room.started && !room.paused) return;
  using enum room::Control;
  if (is_barred(school, live.stored())) return live.command(end);
  if (room.paused != room::PauseCause::teacher) live.command(room.started ? resume : start);
}

void end_barred_practice(School& school) {
  for (const auto& live : school.rooms.in_memory()) {
    const room::Room& room = live->stored().room;
    if (room.setup.solo && room.status() == Status::playing && is_barred(school, live->stored())) {
      live->command(room::Control::end);
    }
  }
}

}  // namespace qi::app
