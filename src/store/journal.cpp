#include "store/journal.hpp"

#include <format>
#include <map>
#include <memory>
#include <utility>

#include "formats/json/naming.hpp"
#include "formats/stored/records.hpp"
#include "formats/stored/upgrade.hpp"
#include "room/state/apply.hpp"
#include "store/cause.hpp"

namespace qi::store {
namespace {

// A room's entries, oldest first. Ids only fall along a chain, so even a damaged one ends.
Rows entries_of(Database& database, const std::string& code) {
  return database.query(R"sql(
    WITH RECURSIVE chain AS (
      SELECT log.* FROM progress JOIN log ON log.id = last AND game = progress.id WHERE room = ?
      UNION ALL
      SELECT log.* FROM chain JOIN log ON log.id = chain.previous AND log.game = chain.game
      WHERE log.id < chain.id)
    SELECT id, events, at, seat, attempt, checksum = checksum(events, at, seat) FROM chain ORDER BY id
  )sql",
                        {code});
}

template <class Value>
Value whole(Result<Value> read, std::int64_t matches_checksum) {
  if (matches_checksum != 1) throw Failure(say("part of it has changed on the disk"));
  if (!read) throw Failure(read.error().message);
  return std::move(*read);
}

std::vector<room::SeatId> erased_by(const room::Entry& entry) {
  std::vector<room::SeatId> seats;
  for (const room::Event& event : entry.events) {
    const auto* changed = std::get_if<room::StandingChanged>(&event);
    if (changed != nullptr && changed->standing == room::Standing::erased) {
      seats.push_back(changed->seat);
    }
  }
  return seats;
}

void scrub(Database& database, const std::string& code, room::SeatId seat) {
  std::map<std::int64_t, std::string> rewritten;
  const std::string mention = std::format(R"("seat":{})", number(seat));
  for (Rows rows = entries_of(database, code); rows.next();) {
    // Every room waits while this runs, so only what may concern the seat is parsed.
    if (rows.integer(5) == 1 && !rows.text(1).contains(mention)) continue;
    std::vector<room::Event> events = whole(formats::read_events(rows.text(1)), rows.integer(5));
    if (room::forget(events, seat)) rewritten[rows.integer(0)] = formats::write_events(events);
  }
  for (const auto& [id, events] : rewritten) {
    database.run("UPDATE log SET events = ?1, checksum = checksum(?1, at, seat) WHERE id = ?2",
                 {events, id});
  }
  database.run("DELETE FROM words WHERE room = ? AND seat = ?", {code, number(seat)});
  database.run("DELETE FROM results WHERE game = (SELECT id FROM progress WHERE room = ?)", {code});
}

struct NewRoom {
  formats::TeacherId teacher{};
  std::optional<room::ClassId> class_id;
  std::optional<room::Solo> solo;
  std::string title;
  std::string stage_key;
  std::string setup;
  bool one_screen = false;
};

void insert(Database& database, const std::string& code, const NewRoom& room) {
  database.run(
      "INSERT INTO rooms (code, teacher, class, practised_set, title, opened_at, stage_key,"
      " one_screen) VALUES (?, ?, ?, ?, ?, unixepoch(), ?, ?)",
      {code, number(room.teacher), number(room.class_id),
       room.solo ? Parameter{room.solo->set} : Parameter{}, room.title, room.stage_key,
       number(room.one_screen)});
  database.run("INSERT INTO setups VALUES (?1, ?2, checksum(?2))", {code, room.setup});
  database.run("INSERT INTO progress (room) VALUES (?)", {code});
}

// A copy of all that the writer's thread needs, since the room goes on changing.
struct Append {
  std::string code;
  std::shared_ptr<const NewRoom> fresh;
  std::int64_t entries = 0;
  room::Status status = room::Status::lobby;
  std::int64_t pupils = 0;
  std::int64_t answers = 0;
  Millis at{};
  std::optional<room::Author> author;
  std::string events;
  std::vector<room::SeatId> erased;

  void operator()(Database& database) const {
    if (fresh) insert(database, code, *fresh);
    Rows before = database.query("SELECT id, last FROM progress WHERE room = ? AND entries = ?",
                                 {code, entries - 1});
    if (!before.next()) throw Failure(say("an earlier step of the game was not saved"));
    const std::int64_t game = before.integer(0);
    const Parameter seat = author ? number(author->seat) : Parameter{};
    const Parameter attempt = author ? number(author->attempt) : Parameter{};
    database.run("INSERT INTO log VALUES (NULL, ?1, ?2, ?3, ?4, ?5, checksum(?6, ?3, ?4), ?6)",
                 {game, before.integer(1), at.count(), seat, attempt, events});
    database.run(
        "UPDATE progress SET last = last_insert_rowid(), entries = ?, status = ?, pupils = ?,"
        " answers = ? WHERE id = ?",
        {entries, formats::name_of(status), pupils, answers, game});
    if (author && !author->words.empty()) {
      database.run("INSERT INTO words VALUES (?, ?, ?, ?)", {code, entries, seat, author->words});
    }
    for (const room::SeatId each : erased) scrub(database, code, each);
  }
};

StoredRoom rebuild(Database& database, const std::string& code, const Rows& head) {
  StoredRoom stored{code, head.text(0),
                    room::Room(whole(formats::read_setup(head.text(1)), head.integer(2))),
                    head.as<formats::TeacherId>(3), head.integer(5)};
  std::map<std::int64_t, std::string> words;
  for (Rows rows = database.query("SELECT number, words FROM words WHERE room = ?", {code});
       rows.next();) {
    words[rows.integer(0)] = rows.text(1);
  }
  std::vector<room::Entry> entries;
  for (Rows rows = entries_of(database, code); rows.next();) {
    room::Entry& entry = entries.emplace_back(Millis{rows.integer(2)});
    entry.events = whole(formats::read_events(rows.text(1)), rows.integer(5));
    if (rows.is_null(3)) continue;
    entry.author = {rows.as<room::SeatId>(3), rows.maybe<room::AttemptId>(4),
                    words[std::ssize(entries)]};
  }
  if (std::ssize(entries) != head.integer(4)) throw Failure(say("part of it is missing"));
  for (const room::Entry& entry : entries) {
    room::apply(stored.room, entry);
    formats::upgrade_room(stored.room, entry);
  }
  return stored;
}

}  // namespace

std::optional<formats::TeacherId> Journal::owner_of(const std::string& code) {
  Rows rows = reader_.query("SELECT teacher FROM rooms WHERE code = ?", {code});
  return rows.next() ? rows.maybe<formats::TeacherId>(0) : std::nullopt;
}

Result<StoredRoom> load_room(Database& database, const std::string& code) {
  try {
    // While this is open, all the reads see the same instant.
    Rows head = database.query(
        "SELECT stage_key, setup, checksum = checksum(setup), teacher, entries, opened_at"
        " FROM rooms JOIN setups ON setups.room = code JOIN progress ON progress.room = code"
        " WHERE code = ?",
        {code});
    if (!head.next()) return refuse(Cause::not_found, "There is no room with that code.");
    return rebuild(database, code, head);
  } catch (const std::exception& fault) {
    return refuse(Cause::not_found, "The stored game {} is damaged: {}", code, cause_of(fault));
  }
}

void Journal::load(std::string code, std::function<void(Result<StoredRoom>)> loaded) {
  readers_.read([code = std::move(code)](Database& database) { return load_room(database, code); },
                std::move(loaded));
}

void Journal::recall_unfinished(std::int64_t since,
                                const std::function<void(const StoredRoom&)>& each) {
  for (Rows rows =
           reader_.query("SELECT code FROM rooms JOIN progress ON room = code"
                         " WHERE opened_at >= ? AND practised_set IS NULL AND status <> 'ended'",
                         {since});
       rows.next();) {
    if (const Result<StoredRoom> stored = load_room(reader_, rows.text(0))) each(*stored);
  }
}

void Journal::append(const StoredRoom& stored, const room::Entry& entry, Done done) {
  const room::Room& room = stored.room;
  Append append{.code = stored.code,
                .entries = room.entries,
                .status = room.status(),
                .pupils = room.seated_count(),
                .answers = room.answer_count,
                .at = entry.at,
                .author = entry.author,
                .events = formats::write_events(entry.events),
                .erased = erased_by(entry)};
  if (room.entries == 1) {
    append.fresh = std::make_shared<NewRoom>(
        stored.teacher, room.setup.class_id, room.setup.solo, room.setup.title, stored.stage_key,
        formats::write_setup(room.setup), room.setup.settings.one_screen);
  }
  const Writer::Kind kind = append.erased.empty() ? Writer::Kind::change : Writer::Kind::erasure;
  writer_.submit({std::move(append), std::move(done), kind});
}

void Journal::erase(std::string code, Done done) {
  writer_.erase("DELETE FROM rooms WHERE code = ?", std::move(code), std::move(done));
}

void Journal::probe(Done done) {
  const auto fill = [](Database& database) {
    database.run("INSERT INTO pictures (body) VALUES (zeroblob(1000000))");
    database.run("DELETE FROM pictures WHERE id = last_insert_rowid()");
  };
  writer_.submit({fill, std::move(done)});
}

}  // namespace qi::store
