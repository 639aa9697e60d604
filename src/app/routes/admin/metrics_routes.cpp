#include <algorithm>
#include <ctime>
#include <format>

#include "app/routes/admin/routes.hpp"
#include "os/os.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

// The server's figures in Prometheus's text format. None of them names anyone.
File<media::metrics> get_metrics(const Call& call) {
  School& school = call.school;
  const net::Gate& gate = call.services.gate;
  std::string text;
  const auto add = [&text](std::string_view name, auto value, std::string_view help) {
    text += std::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge", value);
  };
  int playing = 0;
  int stalled = 0;
  std::size_t sockets = 0;
  for (const auto& live : school.rooms.in_memory()) {
    const room::Room& room = live->stored().room;
    playing += room.status() == room::Status::playing && !room.paused ? 1 : 0;
    stalled += live->state() == LiveRoom::State::stalled ? 1 : 0;
    sockets += live->sockets();
  }
  const store::Writer::Counts& written = school.store.writer().counts();
  add("quizisles_rooms_playing", playing, "Games under way and not paused.");
  add("quizisles_rooms_stalled", stalled, "Games that are waiting for the disk.");
  add("quizisles_room_sockets", sockets, "Controllers, stages and consoles in a room.");
  add("quizisles_connections", gate.connections, "Open connections of any kind.");
  add("quizisles_connections_refused_total", gate.turned_away, "Connections past a limit.");
  add("quizisles_slow_readers_total", gate.slow_readers, "Sockets dropped for not reading.");
  add("quizisles_messages_total", gate.messages, "Messages heard on sockets.");
  add("quizisles_writes_total", written.writes.load(), "Changes sent to the store.");
  add("quizisles_writes_failed_total", written.failures.load(), "Changes that were not stored.");
  add("quizisles_commits_total", written.commits.load(), "Commits, each of one change or many.");
  add("quizisles_commit_seconds_total", static_cast<double>(written.microseconds) / 1e6,
      "Time spent committing.");
  add("quizisles_database_bytes", file_size(school.store.file()), "The size of the database.");
  add("quizisles_disk_free_bytes", space(school.store.file()).available, "Room left on its disk.");
  add("process_cpu_seconds_total", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
      "Processor time used.");
  add("process_resident_memory_bytes", os::resident_memory(), "Memory in use.");
  return {std::move(text)};
}

}  // namespace

std::vector<Route> metrics_routes() {
  return {route<get_metrics>("GET /metrics").for_first_teacher()};
}

}  // namespace qi::app
