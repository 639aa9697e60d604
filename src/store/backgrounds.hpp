#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/api/school.hpp"
#include "formats/pictures/picture.hpp"
#include "store/writer.hpp"

namespace qi::store {

// The pictures of the lesson and of each room. Rooms share one copy, which goes with the last of
// them. `room` is a room's code, or nothing for the lesson.
class Backgrounds {
 public:
  using Owner = std::optional<std::string>;

  Backgrounds(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  // A picture's id is never used for another.
  std::optional<std::int64_t> id(const Owner& room, formats::Place place);
  std::optional<std::string> bytes(const Owner& room, formats::Place place);

  // Changes the lesson's. With no bytes it has none.
  void set(formats::Place place, std::string bytes, Done done);

  void copy(Owner from, std::string to_room, Done done);

 private:
  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
};

}  // namespace qi::store
