#include "app/school/school.hpp"

#include "app/common/secrets.hpp"
#include "store/store.hpp"

namespace qi::app {

Teacher::Teacher(School& own_school, formats::TeacherId teacher)
    : school(own_school),
      id(teacher),
      own(school.store.holdings_of(id)),
      planner(school.content, own) {}

void Teacher::find_room(std::string_view typed, std::function<void(const FoundRoom&)> then) const {
  const std::string code = tidy_code(typed);
  own.read([code](store::Holdings& held) { return Result<bool>(held.owns_room(code)); },
           [this, code, then = std::move(then)](const Result<bool>& owns) {
             if (!owns) return then(pass_on(owns));
             *owns ? school.rooms.find(code, then)
                   : then(refuse(Cause::not_found, "There is no room with that code."));
           });
}

store::Harbours& Teacher::harbours() const {
  return school.store.harbours();
}

}  // namespace qi::app
