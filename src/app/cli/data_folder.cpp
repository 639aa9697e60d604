#include "app/cli/data_folder.hpp"

#include <format>
#include <print>

#include "app/access/access.hpp"
#include "formats/json/json.hpp"
#include "net/client.hpp"
#include "os/os.hpp"
#include "store/backups.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;

// The server must close its rooms first, so it is asked to do the restoring.
Result<> restore_while_served(const BackupOptions& options) {
  const auto port =
      os::read_file(port_file_in(options.data)).and_then(formats::from_text<std::uint16_t>);
  if (!port) return pass_on(port);
  const Result<fs::path> given = store::Backups(database_in(options.data)).take(options.file);
  if (!given) return pass_on(given);
  return load_secret(options.data).and_then([&](const std::string& secret) {
    const std::string route = std::format("/api/v1/backups/{}/restore", given->filename().string());
    return net::post_to_own_server(*port, route, secret);
  });
}

}  // namespace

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
  const Result<os::FolderLock> lock = os::claim(options.data);
  if (!lock && lock.error().cause != Cause::not_allowed) return pass_on(lock);
  return (lock ? store::restore_closed(options.file, database_in(options.data))
               : restore_while_served(options))
      .transform([] {
        std::println("Restored. What it replaced is kept for 30 days, among the backups.");
      });
}

}  // namespace qi::app
