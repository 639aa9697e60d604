#include "app/routes/router.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "app/routes/admin/routes.hpp"
#include "app/routes/common/shared.hpp"
#include "app/routes/open_routes.hpp"
#include "app/routes/pages.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

// What stands in the path for each {name} of the pattern, if the path fits it.
std::optional<std::vector<std::string>> fit(std::string_view pattern, std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (std::ranges::count(pattern, '/') != std::ranges::count(path, '/')) return std::nullopt;
  std::vector<std::string> parts;
  for (const auto [wanted, given] :
       std::views::zip(std::views::split(pattern, '/'), std::views::split(path, '/'))) {
    if (std::string_view(wanted).starts_with('{')) {
      parts.emplace_back(std::string_view(given));
    } else if (!std::ranges::equal(wanted, given)) {
      return std::nullopt;
    }
  }
  return parts;
}

net::Response wrong_method(std::string_view right) {
  return net::failure(405, say("Use {} here.", right));
}

net::Response too_large(std::size_t limit) {
  const std::size_t megabytes = limit >> 20U;
  return net::failure(413, megabytes > 0
                               ? say("That is too large. The limit is {} MB.", megabytes)
                               : say("That is too large. The limit is {} kB.", limit >> 10U));
}

// Null, once the request has been turned away.
Teacher* identify(const Visit& visit, const net::Reply& reply) {
  const auto account = visit.services.entrance.access.teacher_of(visit.request);
  if (account) return &visit.school.teacher(account->id);
  reply(account.error());
  return nullptr;
}

void follow_in_room(const Route& route, const Visit& visit, Teacher& teacher,
                    const net::Reply& reply) {
  const auto live = visit.school.rooms.at_hand(visit.parts.front());
  if (live && live->stored().teacher == teacher.id) return route.handle(visit, &teacher, reply);
  teacher.find_room(
      visit.parts.front(), [&route, &teacher, &services = visit.services, request = visit.request,
                            parts = visit.parts, reply](const FoundRoom& found) {
        found ? route.handle({teacher.school, services, request, parts}, &teacher, reply)
              : reply(refused(found.error()));
      });
}

void follow(const Route& route, const Visit& visit, Teacher* teacher, const net::Reply& reply) {
  if (route.audience == Route::Audience::anyone_in_private && !is_private(visit.request))
    return reply(not_private());
  if (route.is_for_teachers()) {
    if (teacher == nullptr) teacher = identify(visit, reply);
    if (teacher == nullptr) return;
    if (route.audience == Route::Audience::first_teacher && teacher->id != formats::first_teacher)
      return reply(not_first_teacher());
  }
  if (visit.request.body.size() > route.largest_body) return reply(too_large(route.largest_body));
  route.needs_room ? follow_in_room(route, visit, *teacher, reply)
                   : route.handle(visit, teacher, reply);
}

// Returns false, and does not reply, if no route has the path.
bool dispatch(const std::vector<Route>& routes, std::string_view path, Visit visit,
              Teacher* teacher, const net::Reply& reply) {
  std::optional<std::string_view> other_method;
  for (const Route& route : routes) {
    auto parts = fit(route.pattern(), path);
    if (!parts) continue;
    other_method = route.method();
    if (route.method() != visit.request.method) continue;
    visit.parts = std::move(*parts);
    follow(route, visit, teacher, reply);
    return true;
  }
  if (other_method) reply(wrong_method(*other_method));
  return other_method.has_value();
}

}  // namespace

const std::vector<Route>& api_routes() {
  static const auto routes =
      std::array{planner_routes(), lesson_routes(),    background_routes(), board_routes(),
                 room_routes(),    class_routes(),     library_routes(),    transfer_routes(),
                 marking_routes(), sound_routes(),     practice_routes(),   isle_routes(),
                 ai_routes(),      ai_script_routes(), phone_routes(),      account_routes(),
                 backup_routes(),  program_routes(),   drill_routes(),      export_routes()} |
      std::views::join | std::ranges::to<std::vector>();
  return routes;
}

const std::vector<Route>& root_routes() {
  static const auto routes =
      std::array{open_routes(), session_routes(), pairing_routes(), metrics_routes()} |
      std::views::join | std::ranges::to<std::vector>();
  return routes;
}

void answer(School& school, const Services& services, const net::Request& request,
            const net::Reply& reply) {
  const Visit visit{school, services, request};
  const std::string_view path = request.path;
  if (path.starts_with(api_root) && path.substr(api_root.size()).starts_with('/')) {
    // A stranger is not even told which routes there are.
    Teacher* teacher = identify(visit, reply);
    if (teacher == nullptr) return;
    if (dispatch(api_routes(), path.substr(api_root.size()), visit, teacher, reply)) return;
    return reply(net::failure(404, say("There is no such route.")));
  }
  if (dispatch(root_routes(), path, visit, nullptr, reply)) return;
  if (request.method != "GET") return reply(wrong_method("GET"));
  if (path.starts_with(isle_files_root)) return reply(isle_file(school.content.folder, request));
  if (request.query.contains("token")) return reply(services.entrance.access.follow_link(request));
  if (request.from_another_machine) school.address.note_page();
  reply(page(services.pages, request));
}

}  // namespace qi::app
