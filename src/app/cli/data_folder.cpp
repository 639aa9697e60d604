#include "app/cli/data_folder.hpp"

#include <format>
#include <print>
#include <thread>

#include "app/access/access.hpp"
#include "app/common/about.hpp"
#include "formats/json/json.hpp"
#include "net/client.hpp"
#include "os/os.hpp"
#include "store/backups.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;

Result<std::uint16_t> port_of_server(const fs::path& data) {
  return os::read_file(port_file_in(data)).and_then(formats::from_text<std::uint16_t>);
}

Result<std::string> ask_server(const fs::path& data, std::uint16_t port, const std::string& route) {
  return load_secret(data).and_then([&](const std::string& secret) {
    return net::post_to_own_server(port, "/api/v1/" + route, secret);
  });
}

// The server must close its rooms first, so it is asked to do the restoring.
Result<> restore_while_served(const BackupOptions& options) {
  const auto port = port_of_server(options.data);
  if (!port) return pass_on(port);
  const Result<fs::path> given = store::Backups(database_in(options.data)).take(options.file);
  if (!given) return pass_on(given);
  const std::string route = std::format("backups/{}/restore", given->filename().string());
  return ask_server(options.data, *port, route).transform([](const std::string&) {});
}

}  // namespace

Result<std::string> link_to_running(const fs::path& data) {
  // After a double click, it has only just been started.
  for (int tries = 0; tries < 600 && !port_of_server(data); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  const auto port = port_of_server(data);
  if (!port) return refuse(Cause::not_allowed, "The server did not answer.");
  return ask_server(data, *port, "tickets")
      .and_then(formats::from_text<Ticket>)
      .transform([&](const Ticket& ticket) { return dashboard_link(*port, ticket.token); });
}

Result<> back_up(const BackupOptions& options) {
  os::prepare_process();
  if (exists(options.file)) {
    return refuse(Cause::not_allowed, "{} is there already. Name a new file.",
                  options.file.string());
  }
  return store::copy_database(database_in(options.data), options.file).transform([&] {
    std::println("Backed up to {}.", options.file.string());
  });
}

Result<> restore(const BackupOptions& options) {
  os::prepare_process();
  const Result<os::Lock> lock = os::claim(options.data);
  if (!lock && lock.error().cause != Cause::not_allowed) return pass_on(lock);
  return (lock ? store::restore_closed(options.file, database_in(options.data))
               : restore_while_served(options))
      .transform([] {
        std::println("Restored. What it replaced is kept for 30 days, among the backups.");
      });
}

}  // namespace qi::app
