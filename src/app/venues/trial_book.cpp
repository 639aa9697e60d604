#include "app/venues/trial_book.hpp"

#include <algorithm>

#include "app/common/secrets.hpp"
#include "core/match.hpp"
#include "room/rules/common/names.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using namespace isles::trials;

constexpr int most_courses_each = 2;
constexpr int most_courses = 40;
// Anyone with the link can be a new guest, so this bounds what they can be made to store.
constexpr int most_finders = 2000;

std::unexpected<Refusal> no_such_course() {
  return refuse(Cause::not_found, "There is no such course.");
}

Result<> check_initials(const std::string& initials, const room::Names& names) {
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  if (initials.size() != 3 || !std::ranges::all_of(initials, is_capital)) {
    return refuse(Cause::bad_name, "Initials are three letters from A to Z.");
  }
  if (is_rude(initials, names)) return refuse(Cause::rude_name, "Choose other initials.");
  return {};
}

}  // namespace

store::Harbours& TrialBook::kept() const {
  return school_->store.harbours();
}

formats::Ledger TrialBook::ledger() const {
  formats::Ledger ledger{content().courses, kept().finds(player_), {}};
  for (store::MadeCourse& made : kept().courses(player_.harbour)) {
    const bool is_draft = !made.published && made.maker.name == player_.name;
    if (is_draft) ledger.draft = made.course.id;
    if (is_draft || made.published) ledger.courses.push_back(std::move(made.course));
  }
  for (const store::BestRun& run : kept().runs(player_.harbour)) {
    const auto course = std::ranges::find(ledger.courses, run.course, &Course::id);
    if (course != ledger.courses.end()) enter(*course, run.best);
  }
  return ledger;
}

void TrialBook::run(formats::Errand errand, const Venue::Reply& reply) const {
  match(
      errand, [&](formats::HandInRun& run) { hand_in(std::move(run), reply); },
      [&](formats::KeepFind& find) { keep_find(find, reply); },
      [&](formats::BuildCourse& course) { build(course.plan, reply); },
      [&](formats::FetchGhost& fetch) { reply(ghost_of(fetch.course)); },
      [&](auto&) { reply(refuse(Cause::illegal_move, "That is only for a break.")); });
}

Result<> TrialBook::check_room_to_keep() const {
  if (!kept().finds(player_).empty() || kept().finders(player_.harbour) < most_finders) return {};
  return refuse(Cause::too_many, "This link has had too many players.");
}

void TrialBook::hand_in(formats::HandInRun errand, const Venue::Reply& reply) const {
  const Result<> allowed = check_room_to_keep().and_then([&] {
    return errand.initials ? check_initials(*errand.initials, school_->content.tuning.names)
                           : Result<>{};
  });
  if (!allowed) return reply(pass_on(allowed));
  const formats::Ledger own = ledger();
  const auto course = std::ranges::find(own.courses, errand.run.course, &Course::id);
  if (course == own.courses.end()) return reply(no_such_course());
  const Gear gear = free_gear(content(), std::ranges::contains(own.finds, "door"),
                              std::ranges::contains(own.finds, "staff"));
  school_->loop.offload(
      [&level = content(), raced = *course, run = std::move(errand.run), gear] {
        return check_run(level, raced, run, gear);
      },
      [book = *this, id = course->id, initials = errand.initials, reply](Result<Finish> finish) {
        finish ? book.keep_finish(id, initials, std::move(*finish), reply) : reply(pass_on(finish));
      });
}

// The board is read again, since it may have changed while the run was being checked.
void TrialBook::keep_finish(const std::string& course, const std::optional<std::string>& initials,
                            Finish finish, const Venue::Reply& reply) const {
  std::vector<Course> courses = ledger().courses;
  const auto board = std::ranges::find(courses, course, &Course::id);
  if (board == courses.end()) return reply(no_such_course());
  store::Harbours::Finished finished{.player = player_, .course = course};
  for (const store::MadeCourse& made : kept().courses(player_.harbour)) {
    if (made.course.id == course) finished.made = made.id;
  }
  const Best best{initials.value_or(""), finish.ms};
  if (initials && place_for(*board, finish.ms) && !std::ranges::contains(board->records, best)) {
    enter(*board, best);
    finished.best = best;
    finished.ghost = std::move(finish.ghost);
    finished.slowest_ms = board->records.back().ms;
  }
  kept().keep_finish(std::move(finished), Venue::when_stored(reply));
}

// A treasure changes only what a pupil wears, so their word is taken for it. The staff changes
// their runs, and needs the door, which needs the puzzle.
void TrialBook::keep_find(const formats::KeepFind& errand, const Venue::Reply& reply) const {
  if (const Result<> allowed = check_room_to_keep(); !allowed) return reply(pass_on(allowed));
  const bool found =
      std::ranges::contains(content().treasures, errand.what, &Treasure::id) ||
      (errand.what == "door" && opens_door(content(), errand.pipes)) ||
      (errand.what == "staff" && std::ranges::contains(kept().finds(player_), "door"));
  if (!found) return reply(refuse(Cause::illegal_move, "That has not been found."));
  kept().keep_find(player_, errand.what, Venue::when_stored(reply));
}

void TrialBook::build(const Plan& plan, const Venue::Reply& reply) const {
  if (!std::ranges::contains(kept().finds(player_), "finisher")) {
    return reply(refuse(Cause::too_early, "Finish a challenge first."));
  }
  std::vector<Course> others;
  int own = 0;
  int all = 0;
  for (store::MadeCourse& made : kept().courses(player_.harbour)) {
    const bool is_own = made.maker.name == player_.name;
    all += made.published || !is_own ? 1 : 0;
    own += made.published && is_own ? 1 : 0;
    if (made.published) others.push_back(std::move(made.course));
  }
  if (own >= most_courses_each || all >= most_courses) {
    return reply(refuse(Cause::too_many, "There is no room for another course."));
  }
  Random random(new_seed());
  const Result<Course> course = make_course(content(), others, plan, random);
  course ? kept().keep_draft(player_, *course, Venue::when_stored(reply)) : reply(pass_on(course));
}

// The class's best run, or else the one that ships.
formats::ErrandDone TrialBook::ghost_of(const std::string& course) const {
  std::optional<Ghost> ghost = kept().ghost(player_.harbour, course);
  if (!ghost && content().ghosts.contains(course)) ghost = content().ghosts.at(course);
  return {.ghost = std::move(ghost)};
}

}  // namespace qi::app
