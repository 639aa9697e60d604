#include "store/library.hpp"

#include <algorithm>
#include <memory>

#include "formats/json.hpp"
#include "store/schema.hpp"

namespace qi::store {
namespace {

Result<sets::Set> set_in(Rows rows) {
  if (!rows.next()) return refuse(Cause::not_found, "There is no such set in the library.");
  return formats::from_text<sets::Set>(rows.text(0));
}

std::optional<std::string> text_in(Rows rows) {
  return rows.next() ? std::optional{rows.text(0)} : std::nullopt;
}

void tidy_up(Database& database) {
  database.execute(R"sql(
    DELETE FROM practice_links WHERE question_set IN
      (SELECT CAST(id AS TEXT) FROM sets WHERE deleted_at < unixepoch('now', '-30 days'));
    DELETE FROM sets WHERE deleted_at < unixepoch('now', '-30 days');
    DELETE FROM illustrations WHERE added_at < unixepoch('now', '-30 days') AND id NOT IN (
      SELECT atom FROM (
        SELECT body FROM sets UNION ALL SELECT setup FROM setups
        UNION ALL SELECT CAST(body AS TEXT) FROM lesson_parts
      ) AS holders, json_tree(holders.body)
      WHERE instr(holders.body, '"picture":') AND key = 'id' AND atom NOT NULL);
  )sql");
}

}  // namespace

Library::Library(Writer& writer, Database& reader) : writer_(writer), reader_(reader) {
  writer_.submit({tidy_up, [](const Result<>&) {}});
}

sets::SetList Library::list(const std::vector<std::string>& words) {
  Rows rows = reader_.query(
      "SELECT id, summary, deleted_at FROM sets WHERE teacher = ?"
      " AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(search, value))"
      " ORDER BY changed_at DESC, id DESC",
      {only_teacher, formats::to_text(words)});
  sets::SetList list;
  while (rows.next()) {
    Result<sets::SetSummary> summary = formats::from_text<sets::SetSummary>(rows.text(1));
    if (!summary) throw Failure("a set is damaged: " + summary.error().message);
    summary->id = rows.text(0);
    (rows.is_null(2) ? list.sets : list.deleted).push_back(std::move(*summary));
  }
  return list;
}

Result<sets::Set> Library::find(const std::string& id) {
  return set_in(reader_.query(
      "SELECT body FROM sets WHERE CAST(id AS TEXT) = ? AND deleted_at IS NULL", {id}));
}

void Library::save(std::optional<std::string> id, std::function<Result<sets::Set>(Database&)> make,
                   Saved saved) {
  const auto details = std::make_shared<Result<sets::SetDetails>>();
  const auto write = [details, id = std::move(id), make = std::move(make)](Database& database) {
    *details = make(database).transform([&](sets::Set set) {
      sets::SetDetails made = sets::details_of(id.value_or(""), true, std::move(set));
      database.run(
          "INSERT OR REPLACE INTO sets VALUES (CAST(? AS INTEGER), ?, unixepoch(), NULL, ?, ?, ?)",
          {id ? Parameter{*id} : Parameter{}, only_teacher,
           formats::to_text(sets::summary_of(made)), sets::searchable(made.set),
           formats::to_text(made.set)});
      made.id = text_in(database.query("SELECT last_insert_rowid()")).value();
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
  auto change = [id, edits = std::move(edits)](Database& database) {
    return set_in(database.query("SELECT body FROM sets WHERE CAST(id AS TEXT) = ?", {id}))
        .and_then([&](sets::Set set) { return sets::edited(std::move(set), edits); });
  };
  save(std::move(id), std::move(change), std::move(saved));
}

void Library::set_deleted(std::string id, bool deleted, Done done) {
  writer_.submit(
      {[id = std::move(id), deleted](Database& database) {
         database.run(
             "UPDATE sets SET deleted_at = iif(?, unixepoch(), NULL) WHERE CAST(id AS TEXT) = ?",
             {number(deleted), id});
       },
       std::move(done)});
}

std::optional<std::string> Library::picture(const std::string& id) {
  return text_in(reader_.query("SELECT body FROM illustrations WHERE id = ?", {id}));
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

std::optional<std::string> Library::practice_key(const std::string& set) {
  return text_in(
      reader_.query("SELECT key FROM practice_links WHERE teacher = ? AND question_set = ?",
                    {only_teacher, set}));
}

std::optional<std::string> Library::practised_set(const std::string& key) {
  return text_in(
      reader_.query("SELECT question_set FROM practice_links WHERE key = ? AND question_set NOT IN"
                    " (SELECT CAST(id AS TEXT) FROM sets WHERE deleted_at NOT NULL)",
                    {key}));
}

void Library::offer_practice(std::string set, std::string key, Done done) {
  writer_.submit({[set = std::move(set), key = std::move(key)](Database& database) {
                    database.run("INSERT OR IGNORE INTO practice_links VALUES (?, ?, ?)",
                                 {key, only_teacher, set});
                  },
                  std::move(done)});
}

void Library::revoke_practice(std::string set, Done done) {
  writer_.erase("DELETE FROM practice_links WHERE question_set = ?", std::move(set),
                std::move(done));
}

}  // namespace qi::store
