#include "store/bookkeeper.hpp"

#include <utility>

#include "core/hash.hpp"
#include "formats/json/json.hpp"
#include "quiz/identity.hpp"
#include "store/journal.hpp"

namespace qi::store {
namespace {

struct Summary {
  std::string code;
  std::int64_t entries = 0;
  std::optional<room::ClassId> class_id;
  room::Record record;
  std::int64_t checksum = 0;
};

Summary summary_of(const StoredRoom& stored) {
  Summary made{stored.code, stored.room.entries, stored.room.setup.class_id, record(stored.room)};
  Hash hash;
  hash.add(formats::to_text(made.record));
  made.checksum = static_cast<std::int64_t>(hash.value());
  return made;
}

std::optional<std::int64_t> number_known(Database& database, room::ClassId class_id,
                                         const quiz::Question& question, const Parameter& origin) {
  if (Rows rows = database.query("SELECT id FROM questions WHERE class = ? AND origin = ?",
                                 {number(class_id), origin});
      rows.next()) {
    return rows.integer(0);
  }
  for (Rows rows = database.query("SELECT id, body FROM questions WHERE class = ? AND text = ?",
                                  {number(class_id), question.text});
       rows.next();) {
    const auto known = formats::from_text<quiz::Question>(rows.text(1));
    if (known && is_same(*known, question)) return rows.integer(0);
  }
  return std::nullopt;
}

std::int64_t number_for(Database& database, room::ClassId class_id,
                        const quiz::Question& question) {
  const std::string place = question.origin ? formats::to_text(*question.origin) : "";
  const Parameter origin = question.origin ? Parameter{place} : Parameter{};
  Rows rows = database.query("INSERT OR REPLACE INTO questions VALUES (?, ?, ?, ?, ?) RETURNING id",
                             {number(number_known(database, class_id, question, origin)),
                              number(class_id), origin, question.text, formats::to_text(question)});
  rows.next();
  return rows.integer(0);
}

void enter_pupils(Database& database, std::int64_t game, room::ClassId class_id,
                  const room::Record& record) {
  std::vector<std::int64_t> numbers;
  for (const quiz::Question& question : record.questions) {
    numbers.push_back(number_for(database, class_id, question));
    database.run("INSERT OR IGNORE INTO asked VALUES (?, ?)", {game, numbers.back()});
  }
  for (const room::PupilRecord& pupil : record.pupils) {
    const int listed = database.run(
        "INSERT INTO attendances SELECT ?, id, ?, ?, ?, ?, ?, ? FROM pupils WHERE id = ?",
        {game, pupil.first.answered, pupil.first.right, pupil.shells, pupil.best_run,
         formats::to_text(pupil.look), formats::to_text(pupil.extras), number(pupil.pupil)});
    if (listed == 0) continue;
    for (const auto [question, right] : pupil.tries) {
      database.run("INSERT OR IGNORE INTO first_tries VALUES (?, ?, ?, ?)",
                   {game, number(pupil.pupil), numbers[question], number(right)});
    }
  }
}

void enter(Database& database, const Summary& summary) {
  Rows rows = database.query(
      "SELECT id, checksum, results.entries FROM progress LEFT JOIN results ON game = id"
      " WHERE room = ? AND progress.entries >= ?",
      {summary.code, summary.entries});
  if (!rows.next() || rows.integer(2) >= summary.entries) return;
  const std::int64_t game = rows.integer(0);
  // Opening an old game adds an entry, which should not make its pupils' sums be worked out again.
  if (rows.maybe<std::int64_t>(1) == summary.checksum) {
    database.run("UPDATE results SET entries = ? WHERE game = ?", {summary.entries, game});
    return;
  }
  database.run("DELETE FROM results WHERE game = ?", {game});
  database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?)",
               {game, summary.entries, summary.checksum, summary.record.first.answered,
                summary.record.first.right});
  if (summary.class_id) enter_pupils(database, game, *summary.class_id, summary.record);
}

}  // namespace

std::vector<std::string> games_behind(Database& database, const Scope& scope) {
  Rows rows = database.query(
      "SELECT code FROM rooms JOIN progress ON room = code LEFT JOIN results ON game = id"
      " WHERE results.entries IS NOT progress.entries AND code <> ?4 AND rooms.rowid IN ("
      "  SELECT rowid FROM rooms WHERE class = ?2"
      "  UNION ALL SELECT rowid FROM rooms WHERE ?3 NOT NULL AND teacher = ?1 AND practised_set = "
      "?3"
      "  UNION ALL SELECT rowid FROM rooms WHERE ?1 IS NULL AND class NOT NULL)"
      " ORDER BY id",
      {number(scope.teacher), number(scope.class_id),
       scope.practised_set ? Parameter{*scope.practised_set} : Parameter{}, scope.except});
  std::vector<std::string> codes;
  while (rows.next()) codes.push_back(rows.text(0));
  return codes;
}

void Bookkeeper::catch_up(const Scope& scope, std::function<void()> then) {
  const bool has_round = next_.contains(scope);
  next_[scope].push_back(std::move(then));
  if (!has_round) begin_round(scope);
}

void Bookkeeper::begin_round(const Scope& scope) {
  const auto round = std::make_shared<Round>(scope, std::exchange(next_.at(scope), {}));
  if (round->waiting.empty()) return void(next_.erase(round->scope));
  readers_.read(
      [scope](Database& database) {
        return Result<std::vector<std::string>>(games_behind(database, scope));
      },
      [this, round](Result<std::vector<std::string>> codes) {
        if (codes) round->codes = std::move(*codes);
        go_on(round);
      });
}

void Bookkeeper::go_on(const std::shared_ptr<Round>& round) {
  if (round->done == round->codes.size()) {
    begin_round(round->scope);
    for (const std::function<void()>& then : round->waiting) then();
    return;
  }
  readers_.read(
      [code = round->codes[round->done++]](Database& database) {
        return load_room(database, code).transform(summary_of);
      },
      [this, round](Result<Summary> summary) {
        if (!summary) return go_on(round);
        writer_.submit({[read = std::move(*summary)](Database& database) { enter(database, read); },
                        [this, round](const Result<>&) { go_on(round); }});
      });
}

}  // namespace qi::store
