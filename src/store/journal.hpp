#pragma once

#include <string>

#include "formats/api/school.hpp"
#include "room/rules/common/history.hpp"
#include "store/writer.hpp"

namespace qi::store {

// A room with the names that the outside world knows it by.
struct StoredRoom {
  std::string code;
  std::string stage_key;
  room::Room room;
  formats::TeacherId teacher = formats::first_teacher;
};

// Every teacher's games. Each is its setup and a chain of entries.
class Journal {
 public:
  Journal(Writer& writer, Database& reader) : writer_(writer), reader_(reader) {}

  std::optional<formats::TeacherId> owner_of(const std::string& code);

  // Rebuilds a room by applying its entries, unless any is missing or fails its checksum.
  Result<StoredRoom> load(const std::string& code);

  Result<room::Record> record(const std::string& code);

  // Stores a room's latest entry, and with the first the room itself. It fails unless all the
  // earlier ones were stored, so a room's entries never have a gap. An entry that erases a seat
  // takes that pupil out of the earlier ones too.
  void append(const StoredRoom& stored, const room::Entry& entry, Done done);

  void erase(std::string code, Done done);

  // Tries whether the disk has room for a game to go on, and leaves nothing there.
  void probe(Done done);

 private:
  Writer& writer_;
  Database& reader_;
};

}  // namespace qi::store
