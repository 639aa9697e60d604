#include "app/access.hpp"

#include <format>
#include <fstream>
#include <utility>

#include "app/secrets.hpp"
#include "core/text.hpp"
#include "formats/files.hpp"

namespace qi::app {
namespace {

// A page on another site can point its own name at 127.0.0.1, so the name must be checked too.
bool names_loopback(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':', host.starts_with("[::1]") ? 5 : 0));
  return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

// The secret never crosses school Wi-Fi, and no other site's page may use the teacher's cookie.
bool is_local(const net::Request& request) {
  const std::string_view host = request.header("host");
  const std::string_view origin = request.header("origin");
  return request.from_loopback && names_loopback(host) &&
         (origin.empty() || origin == std::format("http://{}", host));
}

net::Response not_local() {
  return net::failure(403,
                      "The dashboard works only on the teacher's own computer, from the "
                      "localhost link that Quiz Isles printed.");
}

}  // namespace

Result<std::string> load_secret(const std::filesystem::path& data) {
  const std::filesystem::path file = data / "teacher-token";
  std::string secret = trimmed(formats::read_file(file).value_or(""));
  if (!secret.empty()) return secret;
  secret = new_secret();
  if (!(std::ofstream(file) << secret << std::flush)) {
    return refuse(Cause::cannot_save, std::format("Cannot write {}.", file.string()));
  }
  return secret;
}

// Every port of a host shares its cookies, so each data folder names its own.
Access::Access(std::string secret)
    : secret_(std::move(secret)),
      ticket_(new_secret()),
      cookie_name_("quizisles-" + hash_of(secret_).substr(0, 8)) {}

std::optional<net::Response> Access::turn_away(const net::Request& request) const {
  const bool has_secret = matches(request.header("authorization"), "Bearer " + secret_) ||
                          matches(request.cookie(cookie_name_), secret_);
  // From another computer a right guess and a wrong one look the same.
  if (request.from_loopback && !has_secret) {
    return net::failure(401,
                        "This needs the teacher's secret. Open the dashboard link that Quiz "
                        "Isles printed when it started.");
  }
  if (!is_local(request)) return not_local();
  return std::nullopt;
}

net::Response Access::sign_in(const net::Request& request) {
  if (!is_local(request)) return not_local();
  net::Response response{.status = 303, .headers = {{"Location", "/teacher"}}};
  const std::string& token = request.query.at("token");
  const bool has_ticket = matches(token, ticket_);
  if (has_ticket) ticket_.clear();
  if (has_ticket || matches(token, secret_)) {
    response.headers.emplace_back(
        "Set-Cookie", std::format("{}={}; Path=/; Max-Age=2592000; HttpOnly; SameSite=Strict",
                                  cookie_name_, secret_));
  }
  return response;
}

}  // namespace qi::app
