#include "app/cli/serve.hpp"

#include <algorithm>
#include <boost/url/parse.hpp>
#include <cstdio>
#include <format>
#include <print>

#include "app/cli/data_folder.hpp"
#include "app/common/installation.hpp"
#include "app/routes/admin/routes.hpp"
#include "app/routes/router.hpp"
#include "app/sockets/isle_socket.hpp"
#include "app/sockets/room_socket.hpp"
#include "os/os.hpp"
#include "store/store.hpp"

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

net::Handlers handlers_for(School& school, const Services& services) {
  return {[&](const net::Request& request) {
            return request.from_loopback ||
                   (request.method == "POST" && request.path.starts_with("/api/v1/") &&
                    services.entrance.access.teacher_of(request));
          },
          [&](const net::Request& request) { return upload_file_for(school, services, request); },
          [&](const net::Request& request, const net::Reply& reply) {
            answer(school, services, request, reply);
          },
          [&](const net::Request& request, std::shared_ptr<net::Socket> socket) {
            return request.path == isles_socket
                       ? listen_on_isles(school, services.entrance, services.venues, request,
                                         std::move(socket))
                       : listen_in_room(school, services.entrance, request, std::move(socket));
          }};
}

// The dashboard's link is on loopback, so that is listened on whatever the host.
Result<std::uint16_t> open_port(net::Loop& loop, const std::string& host, std::uint16_t wanted,
                                const net::Service& service) {
  const auto port = net::listen(loop, host, wanted, service);
  if (!port || host == "0.0.0.0" || host == "::" || host == "127.0.0.1") return port;
  return net::listen(loop, "127.0.0.1", *port, service);
}

void tidy_daily(net::Loop& loop, store::Store& store, SignOuts& sign_outs) {
  store.tidy_up();
  sign_outs.expire();
  loop.after(std::chrono::days{1}, [&] { tidy_daily(loop, store, sign_outs); });
}

// Nobody touches the teacher's computer while a class plays, so it would go to sleep.
void stay_awake_in_games(net::Loop& loop, const Rooms& rooms) {
  const auto is_in_use = [](const auto& live) {
    return live->sockets() > 0 && !live->stored().room.ended;
  };
  if (std::ranges::any_of(rooms.in_memory(), is_in_use)) os::put_off_sleep();
  loop.after(std::chrono::seconds{10}, [&] { stay_awake_in_games(loop, rooms); });
}

// A school's server has its output logged and has other users, so it prints no link that signs in.
void announce(const Address& address, Access& access, const ServeOptions& options) {
  const std::filesystem::path data = absolute(options.data);
  const std::string way_in =
      !address.has_proxy()
          ? std::format("Your dashboard (keep this link to yourself):\n    {}",
                        dashboard_link(address.port(), access.link_token()))
          : std::format("It listens on port {}. Sign in with the secret in {} at:\n    {}",
                        address.port(), (data / "teacher-token").string(),
                        address.public_url("/teacher"));
  std::print(
      "\nQuiz Isles is ready. Press Ctrl+C to stop it.\n\n  {}\n\n"
      "  Pupils open:\n    {}\n\n"
      "  Your data is in {}\n\n",
      way_in, address.public_url(""), data.string());
  std::fflush(stdout);
  if (!options.no_browser && !address.has_proxy()) {
    os::open_in_browser(dashboard_link(address.port(), access.new_ticket()));
  }
}

Result<> open_running(const ServeOptions& options) {
  return link_to_running(options.data).transform([&](const std::string& link) {
    std::println("Quiz Isles is running already. This link signs in once:\n    {}", link);
    if (!options.no_browser) os::open_in_browser(link);
  });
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
  Address address(options.host == "localhost" ? "127.0.0.1" : options.host, proxy->url,
                  *certificate);
  School school{content, store, loop, address,
                Rooms({content.tuning, content.limits, store.games(), loop})};
  Entrance entrance{.access = Access(std::move(secret), Phones(options.data / "phones.json"),
                                     SignOuts(options.data / "signed-out"), store.accounts(),
                                     Guesses(content.limits.wrong_passwords, loop)),
                    .room_codes = turnstile(content.limits.code_turns.rooms_ms),
                    .card_codes = turnstile(content.limits.code_turns.cards_ms),
                    .link_codes = turnstile(content.limits.code_turns.links_ms)};
  const auto gate = std::make_shared<net::Gate>(content.limits);
  Jobs jobs(ai_setting(options.data, options.models), loop);
  Venues venues(school);
  const Services services{entrance, venues, jobs, *gate, share_folder() / "web"};
  const net::Service service{certificate->tls, proxy->front, gate, handlers_for(school, services)};
  auto port = open_port(loop, address.host(), options.port, service);
  if (!port && options.from_desktop) port = open_port(loop, address.host(), 0, service);
  if (!port) return pass_on(port);
  address.listens_on(*port);
  // On a full disk the dashboard must still open, to say so.
  std::ignore = os::write_file(port_file_in(options.data), std::to_string(*port));
  tidy_daily(loop, store, entrance.access.sign_outs());
  stay_awake_in_games(loop, school.rooms);
  announce(address, entrance.access, options);
  loop.run();
  return {};
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  os::prepare_process();
  const Result<Content> content = load_content(share_folder() / "content");
  if (!content) return pass_on(content);
  const auto lock = os::claim(options.data);
  if (!lock) {
    const bool is_running = lock.error().cause == Cause::not_allowed;
    return is_running && options.from_desktop ? open_running(options) : pass_on(lock);
  }
  // Another program may have the last port by now, and must not be sent the secret.
  std::error_code ignored;
  std::filesystem::remove(port_file_in(options.data), ignored);
  Result<std::string> secret = load_secret(options.data);
  if (!secret) return pass_on(secret);
  try {
    return run(options, *content, std::move(*secret));
  } catch (const store::Failure& failure) {
    return refuse(Cause::cannot_save, "Cannot open the data in {}: {}.", options.data.string(),
                  failure.phrase);
  }
}

}  // namespace qi::app
