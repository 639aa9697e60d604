#include "app/access.hpp"

#include <format>
#include <utility>

#include "app/secrets.hpp"
#include "core/text.hpp"
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "formats/resources.hpp"

namespace qi::app {
namespace {

// A page on another site can point its own name at 127.0.0.1, so the name must be checked too.
bool names_loopback(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':', host.starts_with("[::1]") ? 5 : 0));
  return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

// The secret never crosses school Wi-Fi in the clear, and no other site's page may use the
// teacher's cookie.
bool is_private(const net::Request& request) {
  const std::string_view host = request.header("host");
  const std::string_view origin = request.header("origin");
  return (request.secure || (request.from_loopback && names_loopback(host))) &&
         (origin.empty() ||
          origin == std::format("{}://{}", request.secure ? "https" : "http", host));
}

net::Response not_private() {
  return net::failure(403,
                      "The dashboard works only from the localhost link that Quiz Isles printed, "
                      "or over HTTPS.");
}

}  // namespace

Result<std::string> load_secret(const std::filesystem::path& data) {
  const std::filesystem::path file = data / "teacher-token";
  std::string secret = trimmed(formats::read_file(file).value_or(""));
  if (!secret.empty()) return secret;
  secret = new_secret();
  return formats::write_file(file, secret).transform([&] { return secret; });
}

// Every port of a host shares its cookies, so each data folder names its own.
Access::Access(std::string secret, Phones phones)
    : secret_(std::move(secret)),
      ticket_(new_secret()),
      cookie_name_("quizisles-" + hash_of(secret_).substr(0, 8)),
      phones_(std::move(phones)) {}

// Plain HTTP can neither read nor plant a cookie with this prefix.
std::string Access::cookie_name(const net::Request& request) const {
  return request.secure ? "__Host-" + cookie_name_ : cookie_name_;
}

std::string Access::cookie(const net::Request& request, std::string_view value) const {
  return std::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name(request),
                     value, std::chrono::seconds{Phones::life}.count(),
                     request.secure ? "; Secure" : "");
}

std::optional<net::Response> Access::turn_away(const net::Request& request) const {
  const std::string_view kept = request.cookie(cookie_name(request));
  const bool known = matches(request.header("authorization"), "Bearer " + secret_) ||
                     matches(kept, secret_) || (request.secure && phones_.is_paired(kept));
  // In the clear from another computer, a right guess and a wrong one look the same.
  if ((request.from_loopback || request.secure) && !known) {
    return net::failure(401,
                        "This needs the teacher's secret. Open the dashboard link that Quiz "
                        "Isles printed when it started.");
  }
  if (!is_private(request)) return not_private();
  return std::nullopt;
}

net::Response Access::sign_in(const net::Request& request) {
  if (!is_private(request)) return not_private();
  net::Response response{.status = 303, .headers = {{"Location", "/teacher"}}};
  const std::string& token = request.query.at("token");
  const bool has_ticket = matches(token, ticket_);
  if (has_ticket) ticket_.clear();
  if (has_ticket || matches(token, secret_)) {
    response.headers.emplace_back("Set-Cookie", cookie(request, secret_));
  }
  return response;
}

net::Response Access::offer_pairing(const net::Request& request) {
  if (!request.secure || !is_private(request)) return not_private();
  net::Response response{200, "application/json"};
  formats::Pairing pairing;
  if (turn_away(request)) {
    std::string token(request.cookie(cookie_name(request)));
    if (token.size() != secret_length) token = new_secret();
    pairing.code = phones_.code_for(token);
    response.headers.emplace_back("Set-Cookie", cookie(request, token));
  }
  response.body = formats::to_text(pairing);
  return response;
}

}  // namespace qi::app
