#include "app/practice.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <set>

#include "app/library.hpp"
#include "app/route.hpp"
#include "app/secrets.hpp"
#include "board/plan.hpp"
#include "quiz/identity.hpp"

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
  for (const auto& live : teacher.site.rooms.in_memory()) {
    if (live->is_idle() || !has_one(*live)) continue;
    return live->stored().teacher == teacher.id ? live->stored().code : "";
  }
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (summary.opened_at < std::time(nullptr) - live_seconds) break;
    if (summary.practised_set || summary.status == Status::ended) continue;
    if (const auto live = teacher.site.rooms.find(summary.code); live && has_one(**live))
      return summary.code;
  }
  return std::nullopt;
}

bool is_barred(Site& site, const store::StoredRoom& stored) {
  Teacher& teacher = site.teacher(stored.teacher);
  const room::Setup& setup = stored.room.setup;
  return !teacher.own.library().practice_link(setup.solo.value().key) ||
         game_with(teacher, setup.questions);
}

// Erases the rooms that nobody joined, and says whether another may be opened.
bool make_room(Teacher& teacher) {
  int recent = 0;
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (!summary.practised_set) continue;
    if (summary.opened_at > std::time(nullptr) - hour) {
      ++recent;
    } else if (summary.status == Status::lobby) {
      teacher.site.rooms.erase(summary.code, [](const Result<>&) {});
    }
  }
  return recent < most_games_an_hour;
}

room::Setup setup_for(const Content& content, formats::LessonQuestions set, std::string key) {
  room::Settings settings = content.tuning.defaults;
  settings.pace = room::PaceChoice::together;
  settings.minutes = content.tuning.practice_minutes;
  settings.max_pupils = 1;
  settings.breaks.clear();
  Random(new_seed()).shuffle(set.questions);
  set.questions.resize(std::min(set.questions.size(), most_questions_a_game));
  return {set.title,
          settings,
          board::for_crews(content.boards.at(default_board), settings.crews).value(),
          std::move(set.questions),
          new_seed(),
          {},
          room::Solo{set.set.value(), std::move(key)}};
}

sets::PracticeDetails details_of(Teacher& teacher, const std::string& id) {
  sets::PracticeDetails details{.reach = teacher.site.reach()};
  if (const auto key = teacher.own.library().practice_key(id)) {
    details.link = teacher.site.public_url(std::string(practice_page) + *key);
    if (const auto set = questions_of(teacher, id))
      details.suspended_by = game_with(teacher, set->questions);
  }
  for (const formats::RoomSummary& summary : teacher.own.rooms()) {
    if (summary.practised_set != id || summary.answers == 0 ||
        details.games.size() == most_games_listed)
      continue;
    const auto record = teacher.site.store.games().record(summary.code);
    details.games.push_back(
        {summary, summary.practised_by.value_or(""), record ? record->first : room::Tally{}});
  }
  return details;
}

store::Done reply_with_details(const Call& call) {
  return reply_when_done(call, [&teacher = call.teacher, id = call.parts.front()] {
    end_barred_practice(teacher.site);
    return details_of(teacher, id);
  });
}

void get_practice(const Call& call) {
  call.reply(json_response(details_of(call.teacher, call.parts.front())));
}

void offer_practice(const Call& call) {
  const std::string& id = call.parts.front();
  if (const auto set = questions_of(call.teacher, id); !set)
    return call.reply(refused(set.error()));
  // Short enough to type, and far too long to guess.
  call.teacher.own.library().offer_practice(id, new_short_code() + new_short_code(),
                                            reply_with_details(call));
}

void revoke_practice(const Call& call) {
  call.teacher.own.library().revoke_practice(call.parts.front(), reply_with_details(call));
}

}  // namespace

void route_practice(Site& site, const net::Request& request, const net::Reply& reply) {
  const std::string key = tidy_code(request.path.substr(practice_root.size()));
  const auto link = site.teacher(formats::first_teacher).own.library().practice_link(key);
  Teacher& teacher = site.teacher(link ? link->teacher : formats::first_teacher);
  auto set = questions_of(teacher, link ? link->set : "");
  if (!set) return reply(net::failure(404, "This practice link is not in use."));
  const bool suspended = game_with(teacher, set->questions).has_value();
  if (request.method != "POST") {
    return reply(json_response(
        sets::PracticeOffer{set->title, site.content.tuning.practice_minutes, suspended}));
  }
  if (suspended) return reply(net::failure(409, "A class is playing these questions just now."));
  if (!make_room(teacher))
    return reply(net::failure(429, "Too many practice games have been started."));
  const auto live = site.rooms.open(setup_for(site.content, std::move(*set), key), teacher.id);
  live->when_stored([reply, code = live->stored().code](const Result<>& stored) {
    reply(stored ? json_response(sets::PracticeRoom{code}) : refused(stored.error()));
  });
}

void attend_practice(Site& site, LiveRoom& live) {
  const room::Room& room = live.stored().room;
  if (!room.setup.solo || room.status() == Status::ended || room.seated_count() == 0) return;
  if (room.started && !room.paused) return;
  using enum room::Control;
  if (is_barred(site, live.stored())) return live.command(end);
  if (room.paused != room::PauseCause::teacher) live.command(room.started ? resume : start);
}

void end_barred_practice(Site& site) {
  for (const auto& live : site.rooms.in_memory()) {
    const room::Room& room = live->stored().room;
    if (room.setup.solo && room.status() == Status::playing && is_barred(site, live->stored())) {
      live->command(room::Control::end);
    }
  }
}

std::vector<Route> practice_routes() {
  return {
      {"GET", "sets/*/practice", get_practice},
      {"POST", "sets/*/practice", offer_practice},
      {"DELETE", "sets/*/practice", revoke_practice},
  };
}

}  // namespace qi::app
