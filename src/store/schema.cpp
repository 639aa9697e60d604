#include "store/schema.hpp"

#include <array>
#include <format>

namespace qi::store {
namespace {

// A database's format version is how many of these it has had. A released one is never edited.
constexpr std::array migrations{R"sql(
  CREATE TABLE teachers (id INTEGER PRIMARY KEY) STRICT;
  INSERT INTO teachers VALUES (1);

  -- The lesson that a teacher is preparing: its questions, settings and own board.
  CREATE TABLE lesson_parts (
    teacher INTEGER NOT NULL REFERENCES teachers,
    part TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (teacher, part)
  ) STRICT;

  -- Ids are never used twice, because games name classes and pupils by them.
  CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES teachers,
    name TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    support TEXT NOT NULL,
    UNIQUE (class, code)
  ) STRICT;

  -- The library. `body` is the set, and the columns before it sum it up for lists and searches.
  CREATE TABLE sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES teachers,
    changed_at INTEGER NOT NULL,
    deleted_at INTEGER,
    summary TEXT NOT NULL,
    search TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;

  -- Questions' pictures, by their hashes.
  CREATE TABLE illustrations (
    id TEXT PRIMARY KEY,
    added_at INTEGER NOT NULL,
    body BLOB NOT NULL
  ) STRICT;

  CREATE TABLE practice_links (
    key TEXT PRIMARY KEY,
    teacher INTEGER NOT NULL REFERENCES teachers,
    question_set TEXT NOT NULL,
    UNIQUE (teacher, question_set)
  ) STRICT;

  -- The last four columns sum up the room's entries, for listing it without opening it.
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    teacher INTEGER NOT NULL REFERENCES teachers,
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    practised_set TEXT,
    title TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    stage_key TEXT NOT NULL,
    entries INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'lobby',
    pupils INTEGER NOT NULL DEFAULT 0,
    answers INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE setups (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    setup TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pictures (id INTEGER PRIMARY KEY AUTOINCREMENT, body BLOB NOT NULL) STRICT;

  -- Without a room, it is the lesson's.
  CREATE TABLE backgrounds (
    teacher INTEGER NOT NULL REFERENCES teachers,
    room TEXT REFERENCES rooms ON DELETE CASCADE,
    place TEXT NOT NULL,
    picture INTEGER NOT NULL REFERENCES pictures,
    UNIQUE (room, place)
  ) STRICT;

  CREATE TRIGGER drop_unused_picture AFTER DELETE ON backgrounds BEGIN
    DELETE FROM pictures WHERE id = old.picture AND id NOT IN (SELECT picture FROM backgrounds);
  END;

  -- A cache of each class game in brief. It is good while the room has that many entries.
  CREATE TABLE records (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    entries INTEGER NOT NULL,
    record TEXT NOT NULL
  ) STRICT;

  CREATE TABLE entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    seat INTEGER,
    attempt INTEGER,
    events TEXT NOT NULL,
    PRIMARY KEY (room, number)
  ) STRICT, WITHOUT ROWID;

  -- All that pupils have typed: names and answers. A game still opens when rows are gone from here.
  CREATE TABLE words (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (room, number)
  ) STRICT, WITHOUT ROWID;
)sql"};

std::size_t version_of(Database& database) {
  Rows rows = database.query("PRAGMA user_version");
  rows.next();
  return static_cast<std::size_t>(rows.integer(0));
}

}  // namespace

void migrate(Database& database) {
  std::size_t version = version_of(database);
  if (version > migrations.size()) {
    throw Failure("it was saved by a newer Quiz Isles. Update this one to open it");
  }
  for (; version < migrations.size(); ++version) {
    database.execute(std::format("BEGIN; {} PRAGMA user_version = {}; COMMIT;",
                                 migrations.at(version), version + 1)
                         .c_str());
  }
}

}  // namespace qi::store
