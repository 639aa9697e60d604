#include "app/school/practice_links.hpp"

#include <algorithm>
#include <ctime>

#include "app/common/secrets.hpp"
#include "app/school/drill_sets.hpp"
#include "app/school/library.hpp"
#include "board/plan.hpp"
#include "quiz/identity.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using room::Status;

constexpr std::time_t hour = 3600;
// Anyone with the link can open rooms, so these bound what it can be made to store.
constexpr int most_games_an_hour = 600;
constexpr std::size_t most_questions_a_game = 100;
constexpr int most_games_listed = 200;

std::optional<std::string> game_with(Teacher& teacher,
                                     const std::vector<quiz::Question>& questions) {
  return teacher.school.rooms.game_with(teacher.id, giveaways_of(questions));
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

// Erases the rooms that nobody joined.
void clear_lobbies(Teacher& teacher) {
  using Games = std::vector<formats::RoomSummary>;
  const auto find = [](store::Holdings& own) -> Result<Games> {
    Games games = own.rooms({.is_practice = true});
    std::erase_if(games, [latest = std::time(nullptr) - hour](const formats::RoomSummary& game) {
      return game.opened_at > latest || game.status != Status::lobby;
    });
    return games;
  };
  teacher.own.read(find, [&rooms = teacher.school.rooms](const Result<Games>& games) {
    for (const formats::RoomSummary& game : games.value_or(Games{}))
      rooms.erase(game.code, [](const Result<>&) {});
  });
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

void practice_details(Teacher& teacher, const std::string& id,
                      std::function<void(Result<sets::PracticeDetails>)> then) {
  sets::PracticeDetails details{.reach = teacher.school.address.reach()};
  if (const auto key = teacher.own.library().practice_key(id)) {
    details.link = teacher.school.address.public_url(std::string(practice_page) + *key);
    if (const auto set = questions_of(teacher, id)) details.suspended_by = game_with(teacher, *set);
  }
  const auto add_games = [details, id](store::Holdings& own) {
    Result<sets::PracticeDetails> all = details;
    for (const formats::RoomSummary& game :
         own.rooms({.practised_set = id, .fewest_answers = 1, .most = most_games_listed})) {
      all->games.push_back(
          {game, game.practised_by.value_or(""), own.gradebook().tally(game.code)});
    }
    return all;
  };
  teacher.own.read({.practised_set = id}, add_games, std::move(then));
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
  clear_lobbies(teacher);
  if (teacher.own.practice_games_since(std::time(nullptr) - hour) >= most_games_an_hour)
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
