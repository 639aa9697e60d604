#include "store/gradebook.hpp"

#include <algorithm>
#include <utility>

#include "formats/json/json.hpp"

namespace qi::store {
namespace {

// A pupil's latest games may still be in play, so they are added afresh each time.
constexpr std::ptrdiff_t unsettled_games = 2;

struct Sum {
  std::int64_t edition = 0;
  std::int64_t through = 0;
  room::Learner learner;
};

template <class Value>
Value parsed(const std::string& text) {
  Result<Value> value = formats::from_text<Value>(text);
  if (!value) throw Failure(value.error().message);
  return std::move(*value);
}

Sum sum_kept(Database& database, room::PupilId pupil) {
  Rows head = database.query("SELECT edition, through, past FROM learners WHERE pupil = ?",
                             {number(pupil)});
  if (!head.next()) return {};
  Sum sum{head.integer(0), head.integer(1)};
  if (sum.through > 0) sum.learner.past = parsed<room::Past>(head.text(2));
  auto& reviews = sum.learner.reviews;
  for (Rows rows = database.query("SELECT question, box, due FROM reviews WHERE pupil = ?",
                                  {number(pupil)});
       rows.next();) {
    reviews.emplace_hint(reviews.end(), rows.as<int>(0),
                         room::Review{rows.as<int>(1), rows.as<int>(2)});
  }
  return sum;
}

// `was` is the sum that `now` was worked out from.
void keep_sum(Database& database, room::PupilId pupil, const Sum& was, const Sum& now) {
  if (database.run("UPDATE learners SET edition = edition + 1, through = ?, past = ?"
                   " WHERE pupil = ? AND edition = ?",
                   {now.through, formats::to_text(now.learner.past), number(pupil), was.edition}) ==
      0) {
    return;
  }
  for (const auto& [question, review] : was.learner.reviews) {
    if (now.learner.reviews.contains(question)) continue;
    database.run("DELETE FROM reviews WHERE pupil = ? AND question = ?", {number(pupil), question});
  }
  for (const auto& [question, review] : now.learner.reviews) {
    const auto before = was.learner.reviews.find(question);
    if (before != was.learner.reviews.end() && before->second == review) continue;
    database.run("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)",
                 {number(pupil), question, review.box, review.due});
  }
}

room::PupilRecord attendance(Database& database, std::int64_t game, room::PupilId pupil) {
  Rows head = database.query(
      "SELECT look, extras, shells, best_run FROM attendances WHERE game = ? AND pupil = ?",
      {game, number(pupil)});
  head.next();
  room::PupilRecord record{pupil, parsed<room::Look>(head.text(0)),
                           parsed<std::vector<room::Extra>>(head.text(1)), head.as<int>(2),
                           head.as<int>(3)};
  for (Rows rows =
           database.query("SELECT question, is_right FROM first_tries WHERE game = ? AND pupil = ?",
                          {game, number(pupil)});
       rows.next();) {
    record.tries.push_back({rows.as<int>(0), rows.as<bool>(1)});
  }
  return record;
}

std::optional<std::int64_t> game_attended(Database& database, const std::string& code,
                                          room::PupilId pupil) {
  Rows rows = database.query(
      "SELECT id FROM progress JOIN attendances ON game = id WHERE room = ? AND pupil = ?",
      {code, number(pupil)});
  return rows.next() ? rows.maybe<std::int64_t>(0) : std::nullopt;
}

}  // namespace

room::Learner Gradebook::learner(room::PupilId pupil, const room::Care& care,
                                 const std::string& except) {
  const std::optional<std::int64_t> left_out = game_attended(reader_, except, pupil);
  const Sum kept = sum_kept(reader_, pupil);
  Sum sum = left_out && *left_out <= kept.through ? Sum{} : kept;
  std::vector<std::int64_t> games;
  for (Rows rows =
           reader_.query("SELECT game FROM attendances WHERE pupil = ? AND game > ? ORDER BY game",
                         {number(pupil), sum.through});
       rows.next();) {
    games.push_back(rows.integer(0));
  }
  std::ptrdiff_t settled = std::min(std::ssize(games) - unsettled_games,
                                    std::ranges::find(games, left_out) - games.begin());
  for (const std::int64_t game : games) {
    if (game != left_out) add_lesson(sum.learner, attendance(reader_, game, pupil), care);
    sum.through = game;
    if (--settled != 0 || game <= kept.through) continue;
    writer_.submit({[=](Database& database) { keep_sum(database, pupil, kept, sum); },
                    [](const Result<>&) {}});
  }
  return std::move(sum.learner);
}

std::optional<quiz::Question> Gradebook::question(int id) {
  return reader_.query("SELECT body FROM questions WHERE id = ?", {id})
      .only_text()
      .transform(parsed<quiz::Question>);
}

room::Tally Gradebook::tally(const std::string& code) {
  Rows rows = reader_.query(
      "SELECT answered, rightly FROM progress JOIN results ON game = id WHERE room = ?", {code});
  return rows.next() ? room::Tally{rows.as<int>(0), rows.as<int>(1)} : room::Tally{};
}

room::Tally Gradebook::tally(room::PupilId pupil) {
  Rows rows = reader_.query("SELECT sum(answered), sum(rightly) FROM attendances WHERE pupil = ?",
                            {number(pupil)});
  rows.next();
  return {rows.as<int>(0), rows.as<int>(1)};
}

std::vector<formats::PupilTally> Gradebook::tallies(const std::string& code) {
  Rows rows = reader_.query(
      "SELECT pupil, answered, rightly FROM progress JOIN attendances ON game = id"
      " WHERE room = ? AND answered > 0",
      {code});
  std::vector<formats::PupilTally> found;
  while (rows.next())
    found.push_back({rows.as<room::PupilId>(0), {rows.as<int>(1), rows.as<int>(2)}});
  return found;
}

std::vector<std::string> Gradebook::games_of(room::PupilId pupil) {
  Rows rows = reader_.query(
      "SELECT room FROM attendances JOIN progress ON id = game WHERE pupil = ? ORDER BY game",
      {number(pupil)});
  std::vector<std::string> codes;
  while (rows.next()) codes.push_back(rows.text(0));
  return codes;
}

}  // namespace qi::store
