#include "support/school.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

namespace qi::test {
namespace {

int watch_commits(sqlite3* connection, char**, const sqlite3_api_routines*) {
  sqlite3_commit_hook(connection, [](void*) { return FaultyDisk::full ? 1 : 0; }, nullptr);
  return SQLITE_OK;
}

sqlite3_vfs* real_disk = nullptr;

}  // namespace

FaultyDisk::FaultyDisk() {
  real_disk = sqlite3_vfs_find(nullptr);
  sqlite3_vfs_register(sqlite3_vfs_find("memdb"), 1);
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch_commits));
  spdlog::set_level(spdlog::level::off);
}

FaultyDisk::~FaultyDisk() {
  full = false;
  sqlite3_reset_auto_extension();
  sqlite3_vfs_register(real_disk, 1);
  spdlog::set_level(spdlog::level::info);
}

HandTurnedServer::HandTurnedServer(const std::filesystem::path& file, const room::Tuning& tuning,
                                   const net::Limits& limits)
    : store(
          file, [this](std::function<void()> report) { reports_.push_back(std::move(report)); },
          store::Commits::by_hand),
      rooms({tuning, limits, store.games(), *this}) {}

void HandTurnedServer::after(Millis delay, std::function<void()> work) {
  timers_.emplace(now_ + delay, std::move(work));
}

void HandTurnedServer::pass(Millis time) {
  const Millis until = now_ + time;
  while (!timers_.empty() && timers_.begin()->first <= until) {
    const auto timer = timers_.extract(timers_.begin());
    now_ = timer.key();
    timer.mapped()();
  }
  now_ = until;
}

void HandTurnedServer::report_back() {
  for (const auto& report : std::exchange(reports_, {})) report();
}

}  // namespace qi::test
