#include "app/common/about.hpp"
#include "app/routes/admin/routes.hpp"

namespace qi::app {
namespace {

About about(const Call&) {
  return {QUIZISLES_VERSION, os::this_system()};
}

Ticket new_ticket(const Call& call) {
  return {call.services.entrance.access.new_ticket()};
}

}  // namespace

std::vector<Route> program_routes() {
  return {
      route<about>("GET /about"),
      route<new_ticket>("POST /tickets").for_first_teacher(),
  };
}

}  // namespace qi::app
