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
)sql",
                                R"sql(
  -- The password and the invitation are hashes. An erased teacher keeps their row, and so their id.
  ALTER TABLE teachers ADD name TEXT NOT NULL DEFAULT '';
  ALTER TABLE teachers ADD password TEXT NOT NULL DEFAULT '';
  ALTER TABLE teachers ADD invitation TEXT NOT NULL DEFAULT '';
  ALTER TABLE teachers ADD invited_at INTEGER;
  ALTER TABLE teachers ADD erased INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sets ADD shared INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE setups ADD checksum INTEGER;
  UPDATE setups SET setup = json_insert(
    setup, '$.settings.explain', json('false'), '$.settings.breaks', json('[]'),
    '$.board.scenery', 'tropical') WHERE json_valid(setup);
  UPDATE setups SET checksum = checksum(setup);
  UPDATE lesson_parts SET body = CAST(
    json_insert(CAST(body AS TEXT), '$.explain', json('true'), '$.breaks', json('[]')) AS BLOB)
    WHERE part = 'config';
  UPDATE lesson_parts SET body = CAST(json_insert(CAST(body AS TEXT), '$.scenery', 'tropical') AS BLOB)
    WHERE part = 'board';

  -- All rooms' entries in the order that they came, each pointing to its room's one before. With no
  -- index, the answers of a hundred rooms are committed by writing a page or two.
  CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    previous INTEGER NOT NULL,
    at INTEGER NOT NULL,
    seat INTEGER,
    attempt INTEGER,
    checksum INTEGER NOT NULL,
    events TEXT NOT NULL
  ) STRICT;

  -- Where each room's chain ends, and a summary for listing the room without opening it. The rows
  -- are short and in order of age, so those of the live rooms share a page.
  CREATE TABLE progress (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL UNIQUE REFERENCES rooms ON DELETE CASCADE,
    last INTEGER NOT NULL DEFAULT 0,
    entries INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'lobby',
    pupils INTEGER NOT NULL DEFAULT 0,
    answers INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TRIGGER drop_entries AFTER DELETE ON progress BEGIN
    DELETE FROM log WHERE game = old.id AND id IN (
      WITH RECURSIVE chain (id) AS (
        SELECT old.last UNION SELECT previous FROM chain JOIN log USING (id) WHERE game = old.id)
      SELECT id FROM chain);
  END;

  INSERT INTO progress
    SELECT row_number() OVER by_age, code, sum(entries) OVER by_age, entries, status, pupils, answers
    FROM rooms WINDOW by_age AS (ORDER BY rowid);
  INSERT INTO log
    SELECT last - progress.entries + number, id, iif(number = 1, 0, last - progress.entries + number - 1),
           at, seat, attempt, checksum(events, at, seat), events
    FROM progress JOIN entries USING (room) WHERE number BETWEEN 1 AND progress.entries;
  DROP TABLE entries;
  ALTER TABLE rooms DROP entries;
  ALTER TABLE rooms DROP status;
  ALTER TABLE rooms DROP pupils;
  ALTER TABLE rooms DROP answers;
  CREATE INDEX rooms_by_teacher ON rooms (teacher);

  -- Free play: one harbour for each class, and one with no class for guests.
  CREATE TABLE harbours (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    teacher INTEGER NOT NULL REFERENCES teachers,
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    open TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX one_harbour_each ON harbours (teacher, ifnull(class, 0));

  CREATE TABLE finds (
    harbour INTEGER NOT NULL REFERENCES harbours ON DELETE CASCADE,
    player TEXT NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    what TEXT NOT NULL,
    PRIMARY KEY (harbour, player, what)
  ) STRICT;
  CREATE INDEX finds_by_pupil ON finds (pupil);

  CREATE TABLE courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    harbour INTEGER NOT NULL REFERENCES harbours ON DELETE CASCADE,
    player TEXT NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    published INTEGER NOT NULL DEFAULT 0,
    course TEXT NOT NULL
  ) STRICT;

  CREATE TABLE best_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    harbour INTEGER NOT NULL REFERENCES harbours ON DELETE CASCADE,
    player TEXT NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    course TEXT NOT NULL,
    made INTEGER REFERENCES courses ON DELETE CASCADE,
    initials TEXT NOT NULL,
    ms INTEGER NOT NULL,
    ghost TEXT NOT NULL,
    UNIQUE (harbour, course, player, ms)
  ) STRICT;

  -- A teacher's own words for the residents of Rising Tide.
  CREATE TABLE dialogues (
    teacher INTEGER NOT NULL REFERENCES teachers,
    id TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (teacher, id)
  ) STRICT;
)sql",
                                R"sql(
  -- Keys that a teacher corrected in a report, oldest first. They are applied to the questions that
  -- the teacher plays but cannot edit.
  CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    teacher INTEGER NOT NULL REFERENCES teachers,
    correction TEXT NOT NULL
  ) STRICT;
)sql",
                                R"sql(
  -- Games have new events, and the summaries are made again to hold what pupils found.
  DELETE FROM records;

  -- A teacher has many lessons. Each keeps the questions that its set last had. Until its questions
  -- or its config are changed they are NULL, and the default holds.
  CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES teachers,
    name TEXT NOT NULL DEFAULT '',
    question_set TEXT,
    config TEXT,
    questions TEXT
  ) STRICT;
  CREATE INDEX lessons_by_teacher ON lessons (teacher);

  CREATE TRIGGER first_lesson AFTER INSERT ON teachers WHEN NOT new.erased BEGIN
    INSERT INTO lessons (teacher) VALUES (new.id);
  END;

  CREATE TABLE own_boards (
    teacher INTEGER PRIMARY KEY REFERENCES teachers,
    board TEXT NOT NULL
  ) STRICT;

  -- The one that they are preparing now.
  ALTER TABLE teachers ADD lesson INTEGER;
  -- A background is a room's or a lesson's.
  ALTER TABLE backgrounds ADD lesson INTEGER REFERENCES lessons ON DELETE CASCADE;

  INSERT INTO lessons (teacher, config, questions)
    SELECT id,
      (SELECT CAST(body AS TEXT) FROM lesson_parts WHERE teacher = id AND part = 'config'),
      (SELECT CAST(body AS TEXT) FROM lesson_parts WHERE teacher = id AND part = 'questions')
    FROM teachers WHERE NOT erased ORDER BY id;
  UPDATE lessons SET question_set = json_extract(questions, '$.set') WHERE json_valid(questions);
  UPDATE backgrounds SET lesson = (SELECT id FROM lessons WHERE teacher = backgrounds.teacher)
    WHERE room IS NULL;
  INSERT INTO own_boards SELECT teacher, CAST(body AS TEXT) FROM lesson_parts WHERE part = 'board';
  DROP TABLE lesson_parts;

  ALTER TABLE rooms ADD one_screen INTEGER NOT NULL DEFAULT 0;
  UPDATE rooms SET one_screen = 1 WHERE code IN
    (SELECT room FROM setups WHERE json_valid(setup) AND setup ->> '$.settings.oneScreen');
)sql",
                                R"sql(
  -- Questions have new kinds, games keep the verdict on a last stand, and `illustrations` holds
  -- sounds as well as pictures.
  DROP TABLE records;
  DROP INDEX rooms_by_teacher;
  CREATE INDEX rooms_by_age ON rooms (teacher, opened_at);
  CREATE INDEX rooms_by_class ON rooms (class);

  -- The gradebook. It is all worked out from the games, and is made again if `results` is emptied.
  -- A row here is good while its game has that many entries.
  CREATE TABLE results (
    game INTEGER PRIMARY KEY REFERENCES progress ON DELETE CASCADE,
    entries INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    rightly INTEGER NOT NULL
  ) STRICT;

  -- Each question that a class has met, once, for as long as one of its games has it.
  CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    origin TEXT,
    text TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX questions_by_origin ON questions (class, origin);
  CREATE INDEX questions_by_text ON questions (class, text);

  CREATE TABLE asked (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    question INTEGER NOT NULL,
    PRIMARY KEY (game, question)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX asked_by_question ON asked (question);

  CREATE TRIGGER drop_unasked AFTER DELETE ON asked BEGIN
    DELETE FROM questions WHERE id = old.question
      AND NOT EXISTS (SELECT 1 FROM asked WHERE question = old.question);
  END;

  CREATE TABLE attendances (
    game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    answered INTEGER NOT NULL,
    rightly INTEGER NOT NULL,
    shells INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    look TEXT NOT NULL,
    extras TEXT NOT NULL,
    PRIMARY KEY (game, pupil)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX attendances_by_pupil ON attendances (pupil, game);

  CREATE TABLE first_tries (
    game INTEGER NOT NULL,
    pupil INTEGER NOT NULL,
    question INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (game, pupil, question),
    FOREIGN KEY (game, pupil) REFERENCES attendances ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;

  -- A pupil's attendances added up, as far as the game `through`. A change to any that it covers
  -- empties it. `edition` rises with every change, so that a sum from before one is not kept.
  CREATE TABLE learners (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    edition INTEGER NOT NULL DEFAULT 0,
    through INTEGER NOT NULL DEFAULT 0,
    past TEXT
  ) STRICT;

  CREATE TABLE reviews (
    pupil INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    question INTEGER NOT NULL,
    box INTEGER NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (pupil, question)
  ) STRICT, WITHOUT ROWID;

  CREATE TRIGGER attendance_added AFTER INSERT ON attendances BEGIN
    INSERT OR IGNORE INTO learners (pupil) VALUES (new.pupil);
    UPDATE learners SET edition = edition + 1, through = iif(through < new.game, through, 0)
      WHERE pupil = new.pupil;
  END;

  CREATE TRIGGER attendance_dropped AFTER DELETE ON attendances BEGIN
    UPDATE learners SET edition = edition + 1, through = iif(through < old.game, through, 0)
      WHERE pupil = old.pupil;
  END;

  CREATE TRIGGER empty_learner AFTER UPDATE OF through ON learners
    WHEN new.through < old.through BEGIN
    UPDATE learners SET past = NULL WHERE pupil = new.pupil;
    DELETE FROM reviews WHERE pupil = new.pupil;
  END;
)sql"};

}  // namespace

std::int64_t version_of(Database& database) {
  Rows rows = database.query("PRAGMA user_version");
  rows.next();
  return rows.integer(0);
}

std::int64_t newest_version() {
  return std::ssize(migrations);
}

void migrate(Database& database) {
  std::int64_t version = version_of(database);
  if (version > newest_version()) {
    throw Failure(say("it was saved by a newer Quiz Isles. Update this one to open it"));
  }
  for (; version < newest_version(); ++version) {
    database.execute(std::format("BEGIN; {} PRAGMA user_version = {}; COMMIT;",
                                 migrations.at(version), version + 1)
                         .c_str());
  }
}

}  // namespace qi::store
