#include "store/store.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "formats/naming.hpp"
#include "formats/records.hpp"
#include "room/apply.hpp"

namespace qi::store {
namespace {

// The owner of everything, while a computer has one teacher.
constexpr std::int64_t teacher = 1;

struct NewRoom {
  std::string title;
  std::string stage_key;
  std::string setup;
};

// A copy of all that the writer's thread needs, since the room goes on changing.
struct Append {
  std::string code;
  std::optional<NewRoom> fresh;
  std::int64_t number = 0;
  room::Status status = room::Status::lobby;
  std::int64_t pupils = 0;
  std::int64_t answers = 0;
  room::Entry entry;

  void operator()(Database& database) const {
    if (fresh) {
      database.run(
          "INSERT INTO rooms (code, teacher, title, opened_at, stage_key)"
          " VALUES (?, ?, ?, unixepoch(), ?)",
          {code, teacher, fresh->title, fresh->stage_key});
      database.run("INSERT INTO setups VALUES (?, ?)", {code, fresh->setup});
    }
    const int followed = database.run(
        "UPDATE rooms SET entries = ?1, status = ?2, pupils = ?3, answers = ?4"
        " WHERE code = ?5 AND entries = ?1 - 1",
        {number, formats::name_of(status), pupils, answers, code});
    if (followed != 1) throw Failure("an earlier step of the game was not saved");

    const std::optional<room::Author>& author = entry.author;
    const Parameter seat = author ? std::to_underlying(author->seat) : Parameter{};
    const Parameter attempt = author ? std::to_underlying(author->attempt) : Parameter{};
    database.run(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
        {code, number, entry.at.count(), seat, attempt, formats::write_events(entry.events)});
    if (author && !author->words.empty()) {
      database.run("INSERT INTO words VALUES (?, ?, ?, ?)", {code, number, seat, author->words});
    }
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
                            {teacher, formats::name_of(part)});
  if (!rows.next()) return std::nullopt;
  return rows.text(0);
}

void Store::save_lesson_part(LessonPart part, std::string body, Done done) {
  writer_.submit({[part, body = std::move(body)](Database& database) {
                    database.run("INSERT OR REPLACE INTO lesson_parts VALUES (?, ?, ?)",
                                 {teacher, formats::name_of(part), Blob{body}});
                  },
                  std::move(done)});
}

bool Store::has_room(const std::string& code) {
  return reader_.query("SELECT 1 FROM rooms WHERE code = ?", {code}).next();
}

std::vector<formats::RoomSummary> Store::rooms() {
  const std::vector<std::string>& statuses = formats::enumerator_names<room::Status>();
  Rows rows = reader_.query(
      "SELECT code, title, status, opened_at, pupils, answers FROM rooms WHERE teacher = ?"
      " ORDER BY rowid DESC",
      {teacher});
  std::vector<formats::RoomSummary> summaries;
  while (rows.next()) {
    const auto status = std::ranges::find(statuses, rows.text(2)) - statuses.begin();
    summaries.push_back({rows.text(0), rows.text(1), static_cast<room::Status>(status),
                         rows.integer(3), static_cast<int>(rows.integer(4)),
                         static_cast<int>(rows.integer(5))});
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
      entry.author = {static_cast<room::SeatId>(rows.integer(2)),
                      static_cast<room::AttemptId>(rows.integer(3)), rows.text(4)};
    }
    room::apply(stored.room, entry);
  }
  return stored;
}

void Store::append(const StoredRoom& stored, const room::Entry& entry, Done done) {
  const room::Room& room = stored.room;
  Append append{.code = stored.code,
                .number = room.entries,
                .status = room.status(),
                .pupils = std::ssize(room.seats),
                .answers = std::ssize(room.answers),
                .entry = entry};
  if (room.entries == 1) {
    append.fresh = NewRoom{room.setup.title, stored.stage_key, formats::write_setup(room.setup)};
  }
  writer_.submit({std::move(append), std::move(done)});
}

void Store::erase_room(std::string code, Done done) {
  writer_.submit({.work =
                      [code = std::move(code)](Database& database) {
                        database.run("DELETE FROM rooms WHERE code = ?", {code});
                      },
                  .done = std::move(done),
                  .erases = true});
}

}  // namespace qi::store
