#include "app/common/secrets.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"

namespace qi::app {
namespace {

store::Done reply_with_details(const Call& call) {
  return reply_when_done(call, [&teacher = call.teacher, id = call.parts.front()] {
    end_barred_practice(teacher.school);
    return practice_details(teacher, id);
  });
}

void get_practice(const Call& call) {
  call.reply(json_response(practice_details(call.teacher, call.parts.front())));
}

void offer_practice(const Call& call) {
  const std::string& id = call.parts.front();
  if (const auto set = questions_of(call.teacher, id); !set)
    return call.reply(refused(set.error()));
  call.teacher.own.library().offer_practice(id, new_link_key(), reply_with_details(call));
}

void revoke_practice(const Call& call) {
  call.teacher.own.library().revoke_practice(call.parts.front(), reply_with_details(call));
}

}  // namespace

std::vector<Route> practice_routes() {
  return {
      {"GET", "sets/*/practice", get_practice},
      {"POST", "sets/*/practice", offer_practice},
      {"DELETE", "sets/*/practice", revoke_practice},
  };
}

}  // namespace qi::app
