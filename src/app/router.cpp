#include "app/router.hpp"

#include <format>
#include <ranges>

#include "app/accounts.hpp"
#include "app/backgrounds.hpp"
#include "app/library.hpp"
#include "app/metrics.hpp"
#include "app/pages.hpp"
#include "app/practice.hpp"
#include "app/route.hpp"
#include "app/secrets.hpp"

namespace qi::app {
namespace {

constexpr std::string_view api_root = "/api/v1/";
constexpr std::string_view boards_root = "/boards/";

// Few pupils open the board on their own device, so it is not in every welcome.
void board_of_room(Site& site, const net::Request& request, const net::Reply& reply) {
  const std::string code = tidy_code(request.path.substr(boards_root.size()));
  site.room_codes.offer(request, code, reply, [&site, code](const net::Reply& tell) {
    const auto live = site.rooms.find(code);
    tell(live ? json_response((*live)->stored().room.setup.board) : refused(live.error()));
    return live.has_value();
  });
}

void follow_practice_link(Site& site, const net::Request& request, const net::Reply& reply) {
  const std::string key = tidy_code(request.path.substr(practice_root.size()));
  site.link_codes.offer(request, key, reply, [&site, request, key](const net::Reply& tell) {
    route_practice(site, request, tell);
    return site.teacher(formats::first_teacher).own.library().practice_link(key).has_value();
  });
}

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

void route_api(Site& site, const net::Request& request, const net::Reply& reply) {
  static const auto routes =
      std::array{lesson_routes(), library_routes(),   transfer_routes(), practice_routes(),
                 board_routes(),  room_routes(),      class_routes(),    background_routes(),
                 ai_routes(),     ai_script_routes(), phone_routes(),    account_routes(),
                 backup_routes(), isle_routes(),      marking_routes()} |
      std::views::join | std::ranges::to<std::vector>();
  const auto account = site.access.teacher_of(request);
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
      return route.handle({{site, site.teacher(account->id), reply}, request, *parts});
    return reply(net::failure(
        413, std::format("That is too large. The limit is {} MB.", route.largest_body >> 20U)));
  }
  if (other_method) return reply(net::failure(405, std::format("Use {} here.", *other_method)));
  reply(net::failure(404, "There is no such route."));
}

net::Response guarded_metrics(Site& site, const net::Request& request) {
  const auto account = site.access.teacher_of(request);
  if (!account) return account.error();
  return account->id == formats::first_teacher ? metrics(site) : not_first_teacher();
}

}  // namespace

net::Response not_first_teacher() {
  return net::failure(403, "Only the teacher who set up this server can do that.");
}

net::Response refused(const Refusal& refusal) {
  switch (refusal.cause) {
    case Cause::malformed:
    case Cause::bad_name:
      return net::failure(400, refusal.message);
    case Cause::not_found:
      return net::failure(404, refusal.message);
    case Cause::too_large:
      return net::failure(413, refusal.message);
    case Cause::too_many:
      return net::failure(429, refusal.message);
    case Cause::cannot_save:
      return net::failure(507, refusal.message);
    default:
      return net::failure(409, refusal.message);
  }
}

net::Response as_download(net::Response response, std::string_view name) {
  response.headers.emplace_back("Content-Disposition",
                                std::format("attachment; filename={}", name));
  return response;
}

net::Response csv_response(const net::Request& request, std::span<const formats::AnswerRow> rows) {
  const bool semicolons = request.parameter("separator") == ";";
  return as_download({200, "text/csv; charset=utf-8", formats::write_csv(rows, semicolons)},
                     "quizisles-answers.csv");
}

void route(Site& site, const net::Request& request, const net::Reply& reply) {
  if (request.path.starts_with(api_root)) return route_api(site, request, reply);
  if (request.path.starts_with(practice_root)) return follow_practice_link(site, request, reply);
  if (request.path == "/session") return route_session(site, request, reply);
  if (request.path == "/invitation") return route_invitation(site, request, reply);
  if (request.path == "/pairing" && request.method == "POST") {
    return reply(site.access.offer_pairing(request));
  }
  if (request.method != "GET") return reply(net::failure(405, "Use GET here."));
  if (request.path == "/healthz") return reply({200, "text/plain", "ok\n"});
  if (request.path == "/metrics") return reply(guarded_metrics(site, request));
  if (request.path.starts_with(backgrounds_root)) return reply(stage_background(site, request));
  if (request.path.starts_with(boards_root)) return board_of_room(site, request, reply);
  if (request.path.starts_with(pictures_root)) return reply(question_picture(site, request));
  if (request.path.starts_with(isle_files_root))
    return reply(isle_file(site.content.folder, request));
  if (request.query.contains("token")) return reply(site.access.follow_link(request));
  if (request.from_another_machine) site.last_page = Site::Clock::now();
  reply(page(site.pages, request));
}

}  // namespace qi::app
