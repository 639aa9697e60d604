#pragma once

#include <string>

#include "formats/api/school.hpp"
#include "room/rules/common/history.hpp"
#include "store/readers.hpp"

namespace qi::store {

// A room with the names that the outside world knows it by.
struct StoredRoom {
  std::string code;
  std::string stage_key;
  room::Room room;
  formats::TeacherId teacher = formats::first_teacher;
  std::int64_t opened_at = 0;  // Seconds since 1970.
};

// Rebuilds a room by applying its entries, unless any is missing or fails its checksum.
Result<StoredRoom> load_room(Database& database, const std::string& code);

// Every teacher's games. Each is its setup and a chain of entries.
class Journal {
 public:
  Journal(Writer& writer, Readers& readers, Database& reader)
      : writer_(writer), readers_(readers), reader_(reader) {}

  std::optional<formats::TeacherId> owner_of(const std::string& code);

  void load(std::string code, std::function<void(Result<StoredRoom>)> loaded);

  // Calls `each` with every class game that was opened since then and has not ended. It is for
  // when no room is running.
  void recall_unfinished(std::int64_t since, const std::function<void(const StoredRoom&)>& each);

  // Stores a room's latest entry, and with the first the room itself. It fails unless all the
  // earlier ones were stored, so a room's entries never have a gap. An entry that erases a seat
  // takes that pupil out of the earlier ones too.
  void append(const StoredRoom& stored, const room::Entry& entry, Done done);

  void erase(std::string code, Done done);

  // Tries whether the disk has room for a game to go on, and leaves nothing there.
  void probe(Done done);

 private:
  Writer& writer_;
  Readers& readers_;
  Database& reader_;
};

}  // namespace qi::store
