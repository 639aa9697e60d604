#include "store/library.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "formats/json/json.hpp"

namespace qi::store {
namespace {

Result<sets::Set> set_in(Rows rows) {
  if (!rows.next()) return refuse(Cause::not_found, "There is no such set in the library.");
  return formats::from_text<sets::Set>(rows.text(0));
}

std::map<std::string, sets::Set> sets_in(Rows rows) {
  std::map<std::string, sets::Set> found;
  while (rows.next()) {
    if (auto set = formats::from_text<sets::Set>(rows.text(1)))
      found[rows.text(0)] = std::move(*set);
  }
  return found;
}

// Stores a set that was changed for its teacher, so it keeps its place in their list.
void rewrite(Database& database, const std::string& id, const sets::Set& set) {
  database.run("UPDATE sets SET summary = ?, search = ?, body = ? WHERE id = ?",
               {formats::to_text(sets::summary_of(sets::details_of(id, true, set))),
                sets::searchable(set), formats::to_text(set), id});
}

// A set is always newer than its sources, so this ends.
void update_followers(Database& database, const std::string& id, const sets::Set& source) {
  auto followers = sets_in(database.query(
      "SELECT follower.id, follower.body FROM sets AS source JOIN sets AS follower"
      " ON follower.id > source.id AND (follower.teacher = source.teacher OR source.shared)"
      " WHERE source.id = ?1 AND instr(follower.body, '\"source\":{\"set\":\"' || ?1 || '\"')",
      {id}));
  for (auto& [follower, set] : followers) {
    if (!sets::follow(set, source, id)) continue;
    rewrite(database, follower, set);
    update_followers(database, follower, set);
  }
}

}  // namespace

void tidy_library(Database& database) {
  database.execute(R"sql(
    DELETE FROM practice_links WHERE question_set IN
      (SELECT CAST(id AS TEXT) FROM sets WHERE deleted_at < unixepoch('now', '-30 days'));
    DELETE FROM sets WHERE deleted_at < unixepoch('now', '-30 days');
    DELETE FROM illustrations WHERE added_at < unixepoch('now', '-30 days') AND id NOT IN (
      SELECT atom FROM (
        SELECT body FROM sets UNION ALL SELECT setup FROM setups
        UNION ALL SELECT questions FROM lessons
        UNION ALL SELECT events FROM log WHERE instr(events, '"reworded"')
          OR instr(events, '"questions-added"')
      ) AS holders, json_tree(holders.body)
      WHERE (instr(holders.body, '"picture":') OR instr(holders.body, '"choicePictures":')
        OR instr(holders.body, '"sound":')) AND length(atom) = 32);
  )sql");
}

sets::SetList Library::list(const std::vector<std::string>& words) {
  Rows rows = reader_.query(
      "SELECT sets.id, summary, deleted_at, teacher = ?1, shared, name"
      " FROM sets JOIN teachers ON teachers.id = teacher"
      " WHERE (teacher = ?1 OR (shared AND deleted_at IS NULL))"
      " AND NOT EXISTS (SELECT 1 FROM json_each(?2) WHERE NOT instr(search, value))"
      " ORDER BY teacher = ?1 DESC, changed_at DESC, sets.id DESC",
      {number(teacher_), formats::to_text(words)});
  sets::SetList list;
  while (rows.next()) {
    Result<sets::SetSummary> summary = formats::from_text<sets::SetSummary>(rows.text(1));
    if (!summary) throw Failure(say("a set is damaged: {}", summary.error().message));
    summary->id = rows.text(0);
    summary->own = rows.as<bool>(3);
    if (rows.as<bool>(4)) summary->shared_by = rows.text(5);
    (rows.is_null(2) ? list.sets : list.deleted).push_back(std::move(*summary));
  }
  return list;
}

Result<sets::Set> Library::find(const std::string& id) {
  return set_in(
      reader_.query("SELECT body FROM sets WHERE CAST(id AS TEXT) = ? AND deleted_at IS NULL AND "
                    "(teacher = ? OR shared)",
                    {id, number(teacher_)}));
}

bool Library::owns(const std::string& id) {
  return reader_
      .query("SELECT 1 FROM sets WHERE CAST(id AS TEXT) = ? AND teacher = ?",
             {id, number(teacher_)})
      .next();
}

std::int64_t Library::edition(const std::string& id) {
  Rows rows = reader_.query(
      "SELECT checksum((SELECT count(*) FROM corrections WHERE teacher = ?2), (SELECT body FROM"
      " sets WHERE id = CAST(?1 AS INTEGER) AND deleted_at IS NULL AND (teacher = ?2 OR shared)))",
      {id, number(teacher_)});
  rows.next();
  return rows.integer(0);
}

void Library::save(std::optional<std::string> id, std::function<Result<sets::Set>(Database&)> make,
                   Saved saved) {
  const auto details = std::make_shared<Result<sets::SetDetails>>();
  const auto write = [details, teacher = teacher_, id = std::move(id),
                      make = std::move(make)](Database& database) {
    *details = make(database).transform([&](sets::Set set) {
      sets::SetDetails made = sets::details_of(id.value_or(""), true, std::move(set));
      Rows row = database.query(
          "INSERT INTO sets VALUES (CAST(? AS INTEGER), ?, unixepoch(), NULL, ?, ?, ?, 0)"
          " ON CONFLICT DO UPDATE SET changed_at = excluded.changed_at, deleted_at = NULL,"
          " summary = excluded.summary, search = excluded.search, body = excluded.body RETURNING "
          "id",
          {id ? Parameter{*id} : Parameter{}, number(teacher),
           formats::to_text(sets::summary_of(made)), sets::searchable(made.set),
           formats::to_text(made.set)});
      while (row.next()) made.id = row.text(0);
      update_followers(database, made.id, made.set);
      return made;
    });
  };
  writer_.submit({write, [details, saved = std::move(saved)](const Result<>& done) {
                    saved(done ? std::move(*details) : pass_on(done));
                  }});
}

void Library::add(sets::Set set, Saved saved) {
  save({}, [set = std::move(set)](Database&) { return set; }, std::move(saved));
}

void Library::edit(std::string id, sets::SetEdits edits, Saved saved) {
  auto change = [id, teacher = teacher_, edits = std::move(edits)](Database& database) {
    return set_in(database.query("SELECT body FROM sets WHERE CAST(id AS TEXT) = ? AND teacher = ?",
                                 {id, number(teacher)}))
        .and_then([&](sets::Set set) { return sets::edited(std::move(set), edits); });
  };
  save(std::move(id), std::move(change), std::move(saved));
}

void Library::correct(quiz::Correction correction, Done done) {
  const auto work = [teacher = teacher_, correction = std::move(correction)](Database& database) {
    database.run("INSERT INTO corrections (teacher, correction) VALUES (?, ?)",
                 {number(teacher), formats::to_text(correction)});
    const quiz::Question& was = correction.was;
    auto likely = sets_in(database.query(
        "SELECT id, body FROM sets WHERE teacher = ? AND"
        " (CAST(id AS TEXT) = ? OR instr(search, ?))",
        {number(teacher), was.origin.value_or(quiz::Origin{}).set, sets::searchable(was.text)}));
    std::vector<std::string> changed;
    for (auto& [id, set] : likely) {
      if (!sets::correct(set, id, correction, true)) continue;
      rewrite(database, id, set);
      changed.push_back(id);
    }
    for (const std::string& id : changed) update_followers(database, id, likely.at(id));
  };
  writer_.submit({work, std::move(done)});
}

std::vector<quiz::Correction> Library::corrections() {
  Rows rows = reader_.query("SELECT correction FROM corrections WHERE teacher = ? ORDER BY id",
                            {number(teacher_)});
  std::vector<quiz::Correction> found;
  while (rows.next()) {
    if (auto read = formats::from_text<quiz::Correction>(rows.text(0)))
      found.push_back(std::move(*read));
  }
  return found;
}

void Library::set_flag(const char* sql, std::string id, bool on, Done done, Writer::Kind kind) {
  writer_.submit({[sql, teacher = teacher_, id = std::move(id), on](Database& database) {
                    database.run(sql, {number(on), id, number(teacher)});
                  },
                  std::move(done), kind});
}

void Library::set_deleted(std::string id, bool deleted, Done done) {
  set_flag(
      "UPDATE sets SET deleted_at = iif(?, unixepoch(), NULL)"
      " WHERE CAST(id AS TEXT) = ? AND teacher = ?",
      std::move(id), deleted, std::move(done), Writer::Kind::erasure);
}

// The set, its pictures and its sounds are made old enough to be tidied away.
void Library::erase_deleted(std::string id, Done done) {
  const auto work = [teacher = teacher_, id = std::move(id)](Database& database) {
    database.run(
        "UPDATE sets SET deleted_at = 0"
        " WHERE CAST(id AS TEXT) = ? AND teacher = ? AND deleted_at NOT NULL",
        {id, number(teacher)});
    database.run(
        "UPDATE illustrations SET added_at = 0 WHERE id IN"
        " (SELECT atom FROM sets, json_tree(sets.body) WHERE deleted_at = 0 AND length(atom) = "
        "32)");
    tidy_library(database);
  };
  writer_.submit({work, std::move(done), Writer::Kind::erasure});
}

void Library::set_shared(std::string id, bool shared, Done done) {
  set_flag("UPDATE sets SET shared = ? WHERE CAST(id AS TEXT) = ? AND teacher = ?", std::move(id),
           shared, std::move(done));
}

void Library::keep(formats::Pictures pictures, Done done) {
  writer_.submit({[pictures = std::move(pictures)](Database& database) {
                    for (const auto& [id, bytes] : pictures) {
                      database.run(
                          "INSERT INTO illustrations VALUES (?, unixepoch(), ?)"
                          " ON CONFLICT DO UPDATE SET added_at = unixepoch()",
                          {id, Blob{bytes}});
                    }
                  },
                  std::move(done)});
}

std::optional<std::string> Library::media(const std::string& id) {
  return reader_.query("SELECT body FROM illustrations WHERE id = ?", {id}).only_text();
}

std::optional<std::string> Library::practice_key(const std::string& set) {
  return reader_
      .query("SELECT key FROM practice_links WHERE teacher = ? AND question_set = ?",
             {number(teacher_), set})
      .only_text();
}

std::vector<std::string> Library::practised_sets() {
  Rows rows = reader_.query("SELECT question_set FROM practice_links WHERE teacher = ? ORDER BY 1",
                            {number(teacher_)});
  std::vector<std::string> sets;
  while (rows.next()) sets.emplace_back(rows.text(0));
  return sets;
}

std::optional<PracticeLink> Library::practice_link(const std::string& key) {
  Rows rows = reader_.query(
      "SELECT teacher, question_set FROM practice_links WHERE key = ? AND question_set NOT IN"
      " (SELECT CAST(id AS TEXT) FROM sets WHERE deleted_at NOT NULL)",
      {key});
  if (!rows.next()) return std::nullopt;
  return PracticeLink{rows.as<formats::TeacherId>(0), rows.text(1)};
}

void Library::offer_practice(std::string set, std::string key, Done done) {
  writer_.submit(
      {[teacher = teacher_, set = std::move(set), key = std::move(key)](Database& database) {
         database.run("INSERT OR IGNORE INTO practice_links VALUES (?, ?, ?)",
                      {key, number(teacher), set});
       },
       std::move(done)});
}

void Library::revoke_practice(std::string set, Done done) {
  writer_.submit({[teacher = teacher_, set = std::move(set)](Database& database) {
                    database.run(
                        "DELETE FROM practice_links WHERE teacher = ? AND question_set = ?",
                        {number(teacher), set});
                  },
                  std::move(done)});
}

}  // namespace qi::store
