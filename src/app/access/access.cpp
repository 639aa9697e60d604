#include "app/access/access.hpp"

#include <cstdlib>
#include <ctime>
#include <format>
#include <ranges>
#include <tuple>
#include <utility>

#include "app/common/secrets.hpp"
#include "core/text.hpp"
#include "os/os.hpp"

namespace qi::app {
namespace {

constexpr std::int64_t cookie_seconds = std::chrono::seconds{Phones::life}.count();
constexpr std::size_t most_tickets = 8;

// A page on another site can point its own name at 127.0.0.1, so the name must be checked too.
bool names_loopback(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':', host.starts_with("[::1]") ? 5 : 0));
  return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

}  // namespace

bool is_private(const net::Request& request) {
  const std::string_view host = request.header("host");
  const std::string_view origin = request.header("origin");
  return (request.secure || (request.from_loopback && names_loopback(host))) &&
         (origin.empty() ||
          origin == std::format("{}://{}", request.secure ? "https" : "http", host));
}

net::Response not_private() {
  return net::failure(
      403, say("The dashboard works only from the localhost link that Quiz Isles printed, "
               "or over HTTPS."));
}

Result<std::string> load_secret(const std::filesystem::path& data) {
  const std::filesystem::path file = data / "teacher-token";
  std::string secret = trimmed(os::read_file(file).value_or(""));
  if (!secret.empty()) return secret;
  secret = new_secret();
  return os::write_file(file, secret).transform([&] { return secret; });
}

Access::Access(std::string secret, Phones phones, SignOuts sign_outs, store::Accounts& accounts,
               Guesses guesses)
    : secret_(std::move(secret)),
      link_token_(new_secret()),
      phones_(std::move(phones)),
      sign_outs_(std::move(sign_outs)),
      accounts_(accounts),
      guesses_(std::move(guesses)) {}

// Every port of a host shares its cookies, so each data folder names its own. Plain HTTP can
// neither read nor plant a cookie with the prefix.
std::string Access::cookie_name(const net::Request& request) const {
  return std::format("{}quizisles-{:.8}", request.secure ? "__Secure-" : "", hash_of(secret_));
}

Header Access::cookie_of(const net::Request& request, std::string_view value) const {
  return {"Set-Cookie",
          std::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Strict{}",
                      cookie_name(request), value, request.root.empty() ? "/" : request.root,
                      value.empty() ? 0 : cookie_seconds, request.secure ? "; Secure" : "")};
}

std::string Access::signed_for(const store::Account& account, const Claim& claim) const {
  const std::string text =
      std::format("{}.{}.{}", claim.until, std::to_underlying(account.id), claim.session);
  return text + "." + hash_of(std::format("{} {} {}", secret_, text, account.password));
}

std::optional<Access::Claim> Access::claim_in(const net::Request& request) const {
  const auto parts = std::views::split(request.cookie(cookie_name(request)), '.') |
                     std::ranges::to<std::vector<std::string>>();
  if (parts.size() != 4 || parts[2].size() != secret_length) return std::nullopt;
  return Claim{std::strtoll(parts[0].c_str(), nullptr, 10),
               static_cast<formats::TeacherId>(std::strtol(parts[1].c_str(), nullptr, 10)),
               parts[2]};
}

// A teacher's session goes on through each new cookie, so one sign-out voids copies of them all.
Header Access::remember(const net::Request& request, const store::Account& account) {
  Claim claim{std::time(nullptr) + cookie_seconds, account.id, new_secret()};
  if (const std::optional<Claim> old = claim_in(request); old && old->teacher != account.id) {
    std::ignore = sign_outs_.add(old->session);
  } else if (old && !sign_outs_.has(old->session)) {
    claim.session = old->session;
  }
  return cookie_of(request, signed_for(account, claim));
}

Result<Header> Access::sign_out(const net::Request& request) {
  Result<> ended;
  if (holder_of_cookie(request)) {
    const std::optional<Claim> claim = claim_in(request);
    ended = claim ? sign_outs_.add(claim->session)
                  : phones_.forget(request.cookie(cookie_name(request)));
  }
  return ended.transform([&] { return cookie_of(request, ""); });
}

std::optional<store::Account> Access::holder_of_cookie(const net::Request& request) {
  const std::string_view kept = request.cookie(cookie_name(request));
  if (kept.empty()) return std::nullopt;
  const std::optional<Claim> claim = claim_in(request);
  if (claim && (claim->until <= std::time(nullptr) || sign_outs_.has(claim->session))) {
    return std::nullopt;
  }
  for (const store::Account& account : accounts_.all()) {
    if (claim && matches(kept, signed_for(account, *claim))) return account;
    if (request.secure && phones_.is_paired(kept, account)) return account;
  }
  return std::nullopt;
}

Result<bool> Access::is_secret(const net::Request& request, std::string_view given) {
  // A script on this computer is never locked out by another.
  if (request.from_loopback) return matches(given, secret_);
  return guesses_.allow(request.address).transform([&] {
    const bool right = matches(given, secret_);
    if (!right) guesses_.count_wrong(request.address);
    return right;
  });
}

std::expected<store::Account, net::Response> Access::teacher_of(const net::Request& request) {
  constexpr std::string_view bearer = "Bearer ";
  // In the clear from another computer, a right guess and a wrong one look the same.
  if (!request.from_loopback && !request.secure) return std::unexpected(not_private());
  std::optional<store::Account> account = holder_of_cookie(request);
  if (const auto given = request.header("authorization"); !account && given.starts_with(bearer)) {
    const Result<bool> right = is_secret(request, given.substr(bearer.size()));
    if (!right) return std::unexpected(refused(right.error()));
    if (*right) account = accounts_.find(formats::first_teacher).value();
  }
  if (!account) {
    return std::unexpected(
        net::failure(401, say("This needs the teacher's secret. Open the dashboard link that Quiz "
                              "Isles printed when it started.")));
  }
  if (!is_private(request)) return std::unexpected(not_private());
  return *account;
}

std::string Access::new_ticket() {
  if (tickets_.size() == most_tickets) tickets_.erase(tickets_.begin());
  return tickets_.emplace_back(new_secret());
}

net::Response Access::follow_link(const net::Request& request) {
  if (!is_private(request)) return not_private();
  net::Response response{.status = 303, .headers = {{"Location", request.root + "/teacher"}}};
  const std::string& token = request.query.at("token");
  const auto is_it = [&](const std::string& ticket) { return matches(token, ticket); };
  const bool has_ticket = request.from_loopback && std::erase_if(tickets_, is_it) > 0;
  if (has_ticket || (request.from_loopback && matches(token, link_token_)) ||
      is_secret(request, token).value_or(false)) {
    const store::Account first = accounts_.find(formats::first_teacher).value();
    response.headers.push_back(remember(request, first));
  }
  return response;
}

std::expected<WithHeader<formats::Pairing>, net::Response> Access::offer_pairing(
    const net::Request& request) {
  if (!request.secure || !is_private(request)) return std::unexpected(not_private());
  if (teacher_of(request)) return {};
  std::string token(request.cookie(cookie_name(request)));
  if (token.size() != secret_length) token = new_secret();
  return WithHeader<formats::Pairing>{{phones_.code_for(token)}, cookie_of(request, token)};
}

}  // namespace qi::app
