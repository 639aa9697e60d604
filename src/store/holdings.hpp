#pragma once

#include <vector>

#include "formats/api/resources.hpp"
#include "store/backgrounds.hpp"
#include "store/classes.hpp"
#include "store/lessons.hpp"
#include "store/library.hpp"

namespace qi::store {

// What one teacher owns. Nothing of another's can be found through it, but a set that they share.
class Holdings {
 public:
  Holdings(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  // Newest first.
  std::vector<formats::RoomSummary> rooms();

  Classes& classes() { return classes_; }
  Backgrounds& backgrounds() { return backgrounds_; }
  Lessons& lessons() { return lessons_; }
  Library& library() { return library_; }

 private:
  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
  Classes classes_{writer_, reader_, teacher_};
  Backgrounds backgrounds_{writer_, reader_, teacher_};
  Lessons lessons_{writer_, reader_, teacher_};
  Library library_{writer_, reader_, teacher_};
};

}  // namespace qi::store
