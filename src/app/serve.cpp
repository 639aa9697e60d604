#include "app/serve.hpp"

#include <boost/interprocess/sync/file_lock.hpp>
#include <cstdio>
#include <format>
#include <fstream>
#include <print>

#include "app/guest.hpp"
#include "app/platform.hpp"
#include "app/router.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;
using boost::interprocess::file_lock;

// Two servers on one folder would each believe that they alone knew its rooms.
Result<file_lock> claim(const fs::path& data) {
  std::error_code error;
  fs::create_directories(data, error);
  const fs::path path = data / "lock";
  if (error || !std::ofstream(path)) {
    return refuse(Cause::cannot_save, std::format("Cannot write to {}.", data.string()));
  }
  file_lock lock(path.string().c_str());
  if (!lock.try_lock()) {
    return refuse(Cause::not_allowed,
                  std::format("Quiz Isles is already running with the data in {}.", data.string()));
  }
  return lock;
}

// The dashboard's link is on loopback, so that is listened on whatever the host.
Result<> listen(Site& site, net::Loop& loop) {
  const net::Handlers handlers{
      [&site](const net::Request& request) {
        return request.from_loopback || !site.access.turn_away(request);
      },
      [&site](const net::Request& request, const net::Reply& reply) {
        route(site, request, reply);
      },
      [&site](const net::Request& request, std::shared_ptr<net::Socket> socket) {
        return greet(site, request, std::move(socket));
      }};
  auto port = net::listen(loop, site.host, site.port, site.certificate.tls, handlers);
  if (port && site.host != "0.0.0.0" && site.host != "::" && site.host != "127.0.0.1") {
    port = net::listen(loop, "127.0.0.1", *port, site.certificate.tls, handlers);
  }
  return port.transform([&site](std::uint16_t bound) { site.port = bound; });
}

Result<> run(const ServeOptions& options, const Content& content, std::string secret) {
  Result<Certificate> certificate = load_certificate(options.certificate, options.data);
  if (!certificate) return pass_on(certificate);
  net::Loop loop;
  store::Store store(options.data / "quizisles.db",
                     [&loop](std::function<void()> work) { loop.post(std::move(work)); });
  Site site{.content = content,
            .store = store,
            .loop = loop,
            .lesson = Lesson(content, store),
            .rooms = Rooms(content.tuning, store, loop),
            .access = Access(std::move(secret), Phones(options.data / "phones.json")),
            .certificate = std::move(*certificate),
            .jobs = Jobs(ai_setting(options.data, options.models), loop),
            .pages = share_folder() / "web",
            .host = options.host == "localhost" ? "127.0.0.1" : options.host,
            .port = options.port};
  if (const auto listening = listen(site, loop); !listening) return listening;

  const std::string dashboard = std::format("http://localhost:{}/teacher?token=", site.port);
  std::print(
      "\nQuiz Isles is ready. Press Ctrl+C to stop it.\n\n"
      "  Your dashboard (keep this link to yourself):\n    {}{}\n\n"
      "  Pupils open:\n    {}\n\n"
      "  Your data is in {}\n\n",
      dashboard, site.access.secret(), site.public_url(""), fs::absolute(options.data).string());
  std::fflush(stdout);
  if (!options.no_browser) open_in_browser(dashboard + site.access.ticket());
  loop.run();
  return {};
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  prepare_process();
  const Result<Content> content = load_content(share_folder() / "content");
  if (!content) return pass_on(content);
  const Result<file_lock> lock = claim(options.data);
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
