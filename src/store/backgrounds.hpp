#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "formats/api/school.hpp"
#include "formats/pictures/picture.hpp"
#include "store/writer.hpp"

namespace qi::store {

// The pictures of each lesson and each room. They share one copy, which goes with the last of them.
class Backgrounds {
 public:
  // A lesson, or a room's code.
  using Owner = std::variant<formats::LessonId, std::string>;

  Backgrounds(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  // A picture's id is never used for another.
  std::optional<std::int64_t> id(const Owner& owner, formats::Place place);
  std::optional<std::string> bytes(const Owner& owner, formats::Place place);

  // With no bytes the lesson has none.
  void set(formats::LessonId lesson, formats::Place place, std::string bytes, Done done);

  void copy(Owner from, std::string to_room, Done done);

 private:
  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
};

}  // namespace qi::store
