#include "app/common/secrets.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"

namespace qi::app {
namespace {

using sets::PracticeDetails;

store::Done then_show(Teacher& teacher, const std::string& id,
                      const Reply<PracticeDetails>& reply) {
  return [&teacher, id, reply](const Result<>& stored) {
    if (!stored) return reply(pass_on(stored));
    end_barred_practice(teacher.school);
    practice_details(teacher, id, reply);
  };
}

void get_practice(Teacher& teacher, const std::string& id, const Reply<PracticeDetails>& reply) {
  practice_details(teacher, id, reply);
}

void offer_practice(Teacher& teacher, const std::string& id, const Reply<PracticeDetails>& reply) {
  if (const auto set = questions_of(teacher, id); !set) return reply(pass_on(set));
  teacher.own.library().offer_practice(id, new_link_key(), then_show(teacher, id, reply));
}

void revoke_practice(Teacher& teacher, const std::string& id, const Reply<PracticeDetails>& reply) {
  teacher.own.library().revoke_practice(id, then_show(teacher, id, reply));
}

}  // namespace

std::vector<Route> practice_routes() {
  return {
      route<get_practice>("GET /sets/{id}/practice"),
      route<offer_practice>("POST /sets/{id}/practice"),
      route<revoke_practice>("DELETE /sets/{id}/practice"),
  };
}

}  // namespace qi::app
