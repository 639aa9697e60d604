#include "app/routes/router.hpp"

#include <ranges>

#include "app/routes/admin/account_routes.hpp"
#include "app/routes/admin/metrics.hpp"
#include "app/routes/admin/routes.hpp"
#include "app/routes/common/route.hpp"
#include "app/routes/open_routes.hpp"
#include "app/routes/pages.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/backgrounds.hpp"

namespace qi::app {
namespace {

constexpr std::string_view api_root = "/api/v1/";

std::vector<std::string> segments(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  return std::views::split(path, '/') | std::ranges::to<std::vector<std::string>>();
}

// What the pattern's stars stand for, if the path fits it.
std::optional<std::vector<std::string>> fit(std::string_view pattern,
                                            const std::vector<std::string>& path) {
  const std::vector<std::string> expected = segments(pattern);
  if (expected.size() != path.size()) return std::nullopt;
  std::vector<std::string> parts;
  for (const auto [wanted, given] : std::views::zip(expected, path)) {
    if (wanted == "*") {
      parts.push_back(given);
    } else if (wanted != given) {
      return std::nullopt;
    }
  }
  return parts;
}

void route_api(School& school, const Services& services, const net::Request& request,
               const net::Reply& reply) {
  static const auto routes =
      std::array{lesson_routes(), library_routes(),   transfer_routes(), practice_routes(),
                 board_routes(),  room_routes(),      class_routes(),    background_routes(),
                 ai_routes(),     ai_script_routes(), phone_routes(),    account_routes(),
                 backup_routes(), isle_routes(),      marking_routes()} |
      std::views::join | std::ranges::to<std::vector>();
  const auto account = services.entrance.access.teacher_of(request);
  if (!account) return reply(account.error());
  const std::vector<std::string> path = segments(request.path.substr(api_root.size()));
  std::optional<std::string_view> other_method;
  for (const Route& route : routes) {
    auto parts = fit(route.pattern, path);
    if (!parts) continue;
    other_method = route.method;
    if (route.method != request.method) continue;
    if (route.first_teacher_only && account->id != formats::first_teacher) {
      return reply(not_first_teacher());
    }
    if (request.body.size() <= route.largest_body)
      return route.handle(
          {{school, services, school.teacher(account->id), reply}, request, *parts});
    return reply(net::failure(
        413, say("That is too large. The limit is {} MB.", route.largest_body >> 20U)));
  }
  if (other_method) return reply(net::failure(405, say("Use {} here.", *other_method)));
  reply(net::failure(404, say("There is no such route.")));
}

net::Response guarded_metrics(School& school, const Services& services,
                              const net::Request& request) {
  const auto account = services.entrance.access.teacher_of(request);
  if (!account) return account.error();
  return account->id == formats::first_teacher ? metrics(school, services.gate)
                                               : not_first_teacher();
}

}  // namespace

void route(School& school, const Services& services, const net::Request& request,
           const net::Reply& reply) {
  if (request.path.starts_with(api_root)) return route_api(school, services, request, reply);
  if (request.path.starts_with(practice_root))
    return follow_practice_link(school, services.entrance, request, reply);
  if (request.path == "/session") return route_session(school, services.entrance, request, reply);
  if (request.path == "/invitation")
    return route_invitation(school, services.entrance, request, reply);
  if (request.path == "/pairing" && request.method == "POST") {
    return reply(services.entrance.access.offer_pairing(request));
  }
  if (request.method != "GET") return reply(net::failure(405, say("Use GET here.")));
  if (request.path == "/healthz") return reply({200, "text/plain", "ok\n"});
  if (request.path == "/metrics") return reply(guarded_metrics(school, services, request));
  if (request.path.starts_with(backgrounds_root)) return reply(stage_background(school, request));
  if (request.path.starts_with(boards_root))
    return board_of_room(school, services.entrance, request, reply);
  if (request.path.starts_with(pictures_root)) return reply(question_picture(school, request));
  if (request.path.starts_with(isle_files_root))
    return reply(isle_file(school.content.folder, request));
  if (request.query.contains("token")) return reply(services.entrance.access.follow_link(request));
  if (request.from_another_machine) school.address.note_page();
  reply(page(services.pages, request));
}

}  // namespace qi::app
