#include "store/store.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "formats/naming.hpp"
#include "formats/records.hpp"
#include "room/apply.hpp"
#include "store/schema.hpp"

namespace qi::store {
namespace {

struct NewRoom {
  std::optional<room::ClassId> class_id;
  std::optional<room::Solo> solo;
  std::string title;
  std::string stage_key;
  std::string setup;
};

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
  Rows rows = database.query("SELECT number, events FROM entries WHERE room = ?", {code});
  while (rows.next()) {
    Result<std::vector<room::Event>> events = formats::read_events(rows.text(1));
    if (!events) throw Failure("the game is damaged");
    if (room::forget(*events, seat)) rewritten[rows.integer(0)] = formats::write_events(*events);
  }
  for (const auto& [entry, events] : rewritten) {
    database.run("UPDATE entries SET events = ? WHERE room = ? AND number = ?",
                 {events, code, entry});
  }
  database.run("DELETE FROM words WHERE room = ? AND seat = ?", {code, number(seat)});
  database.run("DELETE FROM records WHERE room = ?", {code});
}

// A copy of all that the writer's thread needs, since the room goes on changing.
struct Append {
  std::string code;
  std::optional<NewRoom> fresh;
  std::int64_t entries = 0;
  room::Status status = room::Status::lobby;
  std::int64_t pupils = 0;
  std::int64_t answers = 0;
  room::Entry entry;

  void operator()(Database& database) const {
    if (fresh) {
      database.run(
          "INSERT INTO rooms (code, teacher, class, practised_set, title, opened_at, stage_key)"
          " VALUES (?, ?, ?, ?, ?, unixepoch(), ?)",
          {code, only_teacher, number(fresh->class_id),
           fresh->solo ? Parameter{fresh->solo->set} : Parameter{}, fresh->title,
           fresh->stage_key});
      database.run("INSERT INTO setups VALUES (?, ?)", {code, fresh->setup});
    }
    const int followed = database.run(
        "UPDATE rooms SET entries = ?1, status = ?2, pupils = ?3, answers = ?4"
        " WHERE code = ?5 AND entries = ?1 - 1",
        {entries, formats::name_of(status), pupils, answers, code});
    if (followed != 1) throw Failure("an earlier step of the game was not saved");

    const std::optional<room::Author>& author = entry.author;
    const Parameter seat = author ? number(author->seat) : Parameter{};
    const Parameter attempt = author ? number(author->attempt) : Parameter{};
    database.run(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
        {code, entries, entry.at.count(), seat, attempt, formats::write_events(entry.events)});
    if (author && !author->words.empty()) {
      database.run("INSERT INTO words VALUES (?, ?, ?, ?)", {code, entries, seat, author->words});
    }
    for (const room::SeatId erased : erased_by(entry)) scrub(database, code, erased);
  }
};

std::unexpected<Refusal> damaged(const std::string& code, const std::string& why) {
  return refuse(Cause::not_found, std::format("The stored game {} is damaged: {}", code, why));
}

}  // namespace

Store::Store(const std::filesystem::path& file, Deliver deliver)
    : writer_(file, std::move(deliver)), reader_(file) {}

std::optional<std::string> Store::lesson_part(LessonPart part) {
  Rows rows = reader_.query("SELECT body FROM lesson_parts WHERE teacher = ? AND part = ?",
                            {only_teacher, formats::name_of(part)});
  if (!rows.next()) return std::nullopt;
  return rows.text(0);
}

void Store::save_lesson_part(LessonPart part, std::string body, Done done) {
  writer_.submit({[part, body = std::move(body)](Database& database) {
                    database.run("INSERT OR REPLACE INTO lesson_parts VALUES (?, ?, ?)",
                                 {only_teacher, formats::name_of(part), Blob{body}});
                  },
                  std::move(done)});
}

bool Store::has_room(const std::string& code) {
  return reader_.query("SELECT 1 FROM rooms WHERE code = ?", {code}).next();
}

std::vector<formats::RoomSummary> Store::rooms() {
  const std::vector<std::string>& statuses = formats::enumerator_names<room::Status>();
  Rows rows = reader_.query(
      "SELECT code, title, status, opened_at, pupils, answers, class, practised_set FROM rooms"
      " WHERE teacher = ? ORDER BY rowid DESC",
      {only_teacher});
  std::vector<formats::RoomSummary> summaries;
  while (rows.next()) {
    const auto status = std::ranges::find(statuses, rows.text(2)) - statuses.begin();
    summaries.push_back({rows.text(0), rows.text(1), static_cast<room::Status>(status),
                         rows.integer(3), rows.as<int>(4), rows.as<int>(5),
                         rows.maybe<room::ClassId>(6),
                         rows.is_null(7) ? std::nullopt : std::optional{rows.text(7)}});
  }
  return summaries;
}

Result<StoredRoom> Store::load_room(const std::string& code) {
  Rows head = reader_.query(
      "SELECT stage_key, setup FROM rooms JOIN setups ON room = code WHERE code = ?", {code});
  if (!head.next()) return refuse(Cause::not_found, "There is no room with that code.");
  Result<room::Setup> setup = formats::read_setup(head.text(1));
  if (!setup) return damaged(code, setup.error().message);
  StoredRoom stored{code, head.text(0), room::Room(std::move(*setup))};

  Rows rows = reader_.query(
      "SELECT at, events, entries.seat, attempt, words FROM entries"
      " LEFT JOIN words USING (room, number) WHERE room = ? ORDER BY number",
      {code});
  while (rows.next()) {
    Result<std::vector<room::Event>> events = formats::read_events(rows.text(1));
    if (!events) return damaged(code, events.error().message);
    room::Entry entry{.at = Millis{rows.integer(0)}, .events = std::move(*events)};
    if (!rows.is_null(2)) {
      entry.author = {rows.as<room::SeatId>(2), rows.maybe<room::AttemptId>(3), rows.text(4)};
    }
    room::apply(stored.room, entry);
  }
  return stored;
}

Result<room::Record> Store::record(const std::string& code) {
  if (Rows cached = reader_.query("SELECT record FROM records JOIN rooms ON room = code"
                                  " WHERE code = ? AND records.entries = rooms.entries",
                                  {code});
      cached.next()) {
    if (auto record = formats::read_record(cached.text(0))) return record;
  }
  return load_room(code).transform([&](const StoredRoom& stored) {
    room::Record record = room::record(stored.room);
    const auto keep = [code, entries = stored.room.entries,
                       text = formats::write_record(record)](Database& database) {
      database.run(
          "INSERT OR REPLACE INTO records SELECT code, entries, ? FROM rooms"
          " WHERE code = ? AND entries = ?",
          {text, code, entries});
    };
    writer_.submit({keep, [](const Result<>&) {}});
    return record;
  });
}

std::string Store::first_name(const std::string& code) {
  Rows rows =
      reader_.query("SELECT words FROM words WHERE room = ? ORDER BY number LIMIT 1", {code});
  return rows.next() ? rows.text(0) : "";
}

void Store::append(const StoredRoom& stored, const room::Entry& entry, Done done) {
  const room::Room& room = stored.room;
  Append append{.code = stored.code,
                .entries = room.entries,
                .status = room.status(),
                .pupils = room.seated_count(),
                .answers = room.answer_count,
                .entry = entry};
  if (room.entries == 1) {
    append.fresh = NewRoom{room.setup.class_id, room.setup.solo, room.setup.title, stored.stage_key,
                           formats::write_setup(room.setup)};
  }
  writer_.submit({std::move(append), std::move(done), !erased_by(entry).empty()});
}

void Store::erase_room(std::string code, Done done) {
  writer_.erase("DELETE FROM rooms WHERE code = ?", std::move(code), std::move(done));
}

}  // namespace qi::store
