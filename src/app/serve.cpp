#include "app/serve.hpp"

#include <boost/url/parse.hpp>
#include <cstdio>
#include <format>
#include <print>

#include "app/data_folder.hpp"
#include "app/guest.hpp"
#include "app/isle_guest.hpp"
#include "app/platform.hpp"
#include "app/router.hpp"
#include "formats/files.hpp"

namespace qi::app {
namespace {

struct Proxy {
  std::string url;
  net::Front front;
};

Result<Proxy> proxy_at(std::string url) {
  if (url.empty()) return Proxy{};
  while (url.ends_with('/')) url.pop_back();
  const auto parts = boost::urls::parse_uri(url);
  if (!parts || parts->scheme() != "https" || parts->host().empty() ||
      url.find_first_of("?#@%'&;,") != std::string::npos) {
    return refuse(Cause::malformed, "The public address must be like https://school.example/quiz.");
  }
  return Proxy{url, {true, parts->path()}};
}

// The dashboard's link is on loopback, so that is listened on whatever the host.
Result<> listen(Site& site, const net::Front& front) {
  const net::Handlers handlers{
      [&site](const net::Request& request) {
        return request.from_loopback ||
               (request.method == "POST" && request.path.starts_with("/api/v1/") &&
                site.access.teacher_of(request));
      },
      [&site](const net::Request& request, const net::Reply& reply) {
        route(site, request, reply);
      },
      [&site](const net::Request& request, std::shared_ptr<net::Socket> socket) {
        return (request.path == isles_socket ? greet_islander : greet)(site, request,
                                                                       std::move(socket));
      }};
  const net::Service service{site.certificate.tls, front, site.gate, handlers};
  auto port = net::listen(site.loop, site.host, site.port, service);
  if (port && site.host != "0.0.0.0" && site.host != "::" && site.host != "127.0.0.1") {
    port = net::listen(site.loop, "127.0.0.1", *port, service);
  }
  return port.transform([&site](std::uint16_t bound) { site.port = bound; });
}

void tidy_daily(Site& site) {
  site.store.tidy_up();
  site.access.sign_outs().expire();
  site.loop.after(std::chrono::days{1}, [&site] { tidy_daily(site); });
}

// A school's server has its output logged and has other users, so it prints no link that signs in.
void announce(const Site& site, const ServeOptions& options) {
  const std::filesystem::path data = absolute(options.data);
  const std::string link = std::format("http://localhost:{}/teacher?token=", site.port);
  const std::string way_in =
      site.proxy_url.empty()
          ? std::format("Your dashboard (keep this link to yourself):\n    {}{}", link,
                        site.access.link_token())
          : std::format("It listens on port {}. Sign in with the secret in {} at:\n    {}",
                        site.port, (data / "teacher-token").string(), site.public_url("/teacher"));
  std::print(
      "\nQuiz Isles is ready. Press Ctrl+C to stop it.\n\n  {}\n\n"
      "  Pupils open:\n    {}\n\n"
      "  Your data is in {}\n\n",
      way_in, site.public_url(""), data.string());
  std::fflush(stdout);
  if (!options.no_browser && site.proxy_url.empty()) open_in_browser(link + site.access.ticket());
}

Result<> run(const ServeOptions& options, const Content& content, std::string secret) {
  const Result<Proxy> proxy = proxy_at(options.public_url);
  if (!proxy) return pass_on(proxy);
  Result<Certificate> certificate = load_certificate(options.certificate, options.data);
  if (!certificate) return pass_on(certificate);
  net::Loop loop;
  store::Store store(database_in(options.data),
                     [&loop](std::function<void()> work) { loop.post(std::move(work)); });
  const auto turnstile = [&](Millis turn) {
    return Turnstile(content.limits.wrong_codes, turn, loop);
  };
  Site site{.content = content,
            .store = store,
            .loop = loop,
            .rooms = Rooms({content.tuning, content.limits, store.games(), loop}),
            .access = Access(std::move(secret), Phones(options.data / "phones.json"),
                             SignOuts(options.data / "signed-out"), store.accounts(),
                             Guesses(content.limits.wrong_passwords, loop)),
            .room_codes = turnstile(content.limits.code_turns.rooms_ms),
            .card_codes = turnstile(content.limits.code_turns.cards_ms),
            .link_codes = turnstile(content.limits.code_turns.links_ms),
            .gate = std::make_shared<net::Gate>(content.limits),
            .certificate = std::move(*certificate),
            .jobs = Jobs(ai_setting(options.data, options.models), loop),
            .pages = share_folder() / "web",
            .host = options.host == "localhost" ? "127.0.0.1" : options.host,
            .port = options.port,
            .proxy_url = proxy->url};
  if (const auto listening = listen(site, proxy->front); !listening) return listening;
  // On a full disk the dashboard must still open, to say so.
  std::ignore = formats::write_file(port_file_in(options.data), std::to_string(site.port));
  tidy_daily(site);
  announce(site, options);
  loop.run();
  return {};
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  prepare_process();
  const Result<Content> content = load_content(share_folder() / "content");
  if (!content) return pass_on(content);
  const auto lock = claim(options.data);
  if (!lock) return pass_on(lock);
  Result<std::string> secret = load_secret(options.data);
  if (!secret) return pass_on(secret);
  try {
    return run(options, *content, std::move(*secret));
  } catch (const store::Failure& failure) {
    return refuse(Cause::cannot_save, std::format("Cannot open the data in {}: {}.",
                                                  options.data.string(), failure.what()));
  }
}

}  // namespace qi::app
