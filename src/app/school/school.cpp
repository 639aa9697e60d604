#include "app/school/school.hpp"

#include "app/common/secrets.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

std::unexpected<Refusal> no_such_room() {
  return refuse(Cause::not_found, "There is no room with that code.");
}

}  // namespace

Teacher::Teacher(School& own_school, formats::TeacherId teacher)
    : school(own_school),
      id(teacher),
      own(school.store.holdings_of(id)),
      planner(school.content, own) {}

bool Teacher::owns_room(const std::string& code) const {
  return school.store.games().owner_of(code) == id;
}

Result<std::shared_ptr<LiveRoom>> Teacher::room(std::string_view typed) const {
  return owns_room(tidy_code(typed)) ? school.rooms.find(typed) : no_such_room();
}

Result<store::StoredRoom> Teacher::stored_room(const std::string& code) const {
  return owns_room(code) ? school.store.games().load(code) : no_such_room();
}

store::Harbours& Teacher::harbours() const {
  return school.store.harbours();
}

}  // namespace qi::app
