#pragma once

#include <boost/describe/enum.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/resources.hpp"
#include "room/history.hpp"
#include "store/backgrounds.hpp"
#include "store/classes.hpp"
#include "store/library.hpp"
#include "store/writer.hpp"

namespace qi::store {

BOOST_DEFINE_ENUM_CLASS(LessonPart, questions, config, board)

// A room with the names that the outside world knows it by.
struct StoredRoom {
  std::string code;
  std::string stage_key;
  room::Room room;
};

// Everything that Quiz Isles keeps. Reads return at once and see only what is on disk; writes
// report back through `Deliver`. A database that cannot be opened or read throws Failure.
class Store {
 public:
  Store(const std::filesystem::path& file, Deliver deliver);

  std::optional<std::string> lesson_part(LessonPart part);
  void save_lesson_part(LessonPart part, std::string body, Done done);

  Classes& classes() { return classes_; }
  Backgrounds& backgrounds() { return backgrounds_; }
  Library& library() { return library_; }

  bool has_room(const std::string& code);
  std::vector<formats::RoomSummary> rooms();

  // Rebuilds a room by applying its entries.
  Result<StoredRoom> load_room(const std::string& code);

  Result<room::Record> record(const std::string& code);

  // The name that a room's first pupil joined with, unless it has been erased.
  std::string first_name(const std::string& code);

  // Stores a room's latest entry, and with the first the room itself. It fails unless all the
  // earlier ones were stored, so a room's entries never have a gap. An entry that erases a seat
  // takes that pupil out of the earlier ones too.
  void append(const StoredRoom& stored, const room::Entry& entry, Done done);

  void erase_room(std::string code, Done done);

 private:
  Writer writer_;
  Database reader_;
  Classes classes_{writer_, reader_};
  Backgrounds backgrounds_{writer_, reader_};
  Library library_{writer_, reader_};
};

}  // namespace qi::store
