#include "store/backups.hpp"

#include <algorithm>
#include <format>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "formats/json/naming.hpp"
#include "store/cause.hpp"
#include "store/schema.hpp"

namespace qi::store {
namespace {

namespace fs = std::filesystem;
using formats::BackupCause;

void remove_database(const fs::path& file) {
  std::error_code ignored;
  for (const char* suffix : {"-wal", "-shm", ""}) fs::remove(file.string() + suffix, ignored);
}

bool is_sound(Database& database) {
  Rows check = database.query("PRAGMA quick_check");
  return check.next() && check.text(0) == "ok" && version_of(database) > 0 &&
         database.query("SELECT 1 FROM sqlite_schema WHERE name = 'practice_links'").next();
}

std::chrono::sys_seconds this_second() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::optional<std::chrono::sys_seconds> time_in(const std::string& name) {
  using namespace std::chrono;
  std::tm time{};
  if (!(std::istringstream(name) >> std::get_time(&time, "quizisles-%Y-%m-%d-%H%M%S"))) return {};
  return sys_days{year{1900 + time.tm_year} / (time.tm_mon + 1) / time.tm_mday} +
         hours{time.tm_hour} + minutes{time.tm_min} + seconds{time.tm_sec};
}

// A file's own date is lost in a download, so a copy holds the time at which it was made.
constexpr const char* copies_table = "CREATE TABLE IF NOT EXISTS copies (made_at INTEGER) STRICT";

void stamp(const fs::path& copy) {
  Database database(copy);
  database.execute(copies_table);
  database.execute(
      "DELETE FROM copies; INSERT INTO copies VALUES (unixepoch()); PRAGMA journal_mode = DELETE");
}

// A file with no such record, or one that has been used since, is as old as the last thing in it.
std::chrono::sys_seconds time_of_data(const fs::path& file) {
  Database database(file);
  database.execute(copies_table);
  Rows rows = database.query(
      "SELECT ifnull(min(max(made_at), unixepoch()), unixepoch()) FROM (SELECT made_at FROM copies"
      " UNION ALL SELECT opened_at + ifnull(at, 0) / 1000 FROM rooms"
      " JOIN progress ON room = code LEFT JOIN log ON log.id = last"
      " UNION ALL SELECT max(changed_at, ifnull(deleted_at, 0)) FROM sets"
      " UNION ALL SELECT invited_at FROM teachers)");
  rows.next();
  return std::chrono::sys_seconds{std::chrono::seconds{rows.integer(0)}};
}

}  // namespace

void copy_database(Database& database, const fs::path& to) {
  // No half-written file ever has a backup's name.
  const fs::path draft = to.string() + ".part";
  remove_database(draft);
  try {
    database.run("VACUUM INTO ?", {draft.string()});
    stamp(draft);
    fs::rename(draft, to);
  } catch (const std::exception& failure) {
    remove_database(draft);
    throw Failure(say("no backup could be written: {}", cause_of(failure)));
  }
}

Result<> copy_database(const fs::path& from, const fs::path& to) {
  try {
    if (!is_regular_file(from)) return refuse(Cause::not_found, "Cannot read {}.", from.string());
    Database database(from);
    copy_database(database, to);
    return {};
  } catch (const Failure& failure) {
    return refuse(Cause::cannot_save, "The backup failed: {}.", cause_of(failure));
  }
}

Result<> prepare_backup(const fs::path& backup, const fs::path& ready) {
  remove_database(ready);
  if (!is_regular_file(backup)) return refuse(Cause::not_found, "Cannot read {}.", backup.string());
  if (!(std::ofstream(ready, std::ios::binary)
        << std::ifstream(backup, std::ios::binary).rdbuf() << std::flush) &&
      file_size(backup) > 0) {
    remove_database(ready);
    return refuse(Cause::cannot_save, "Cannot write {}.", ready.string());
  }
  try {
    Database database(ready);
    if (!is_sound(database)) throw Failure(say("it is not a whole backup of Quiz Isles"));
    migrate(database);
    database.make_shrinkable();
    return {};
  } catch (const Failure& failure) {
    remove_database(ready);
    return refuse(Cause::malformed, "That file cannot be restored: {}.", cause_of(failure));
  }
}

std::vector<formats::Backup> Backups::list() const {
  const std::vector<std::string>& causes = formats::enumerator_names<BackupCause>();
  std::vector<formats::Backup> found;
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, error)) {
    const std::string name = file.path().filename().string();
    const auto cause = std::ranges::find_if(
        causes, [&](const std::string& each) { return name.ends_with("-" + each + ".db"); });
    if (cause == causes.end()) continue;
    const auto made = time_in(name).value_or(std::chrono::floor<std::chrono::seconds>(
        std::chrono::file_clock::to_sys(file.last_write_time(error))));
    found.push_back({name, static_cast<BackupCause>(cause - causes.begin()),
                     made.time_since_epoch().count(),
                     static_cast<std::int64_t>(file.file_size(error))});
  }
  std::ranges::sort(found, std::greater{}, &formats::Backup::name);
  return found;
}

Result<fs::path> Backups::find(const std::string& name) const {
  if (std::ranges::contains(list(), name, &formats::Backup::name)) return folder_ / name;
  return refuse(Cause::not_found, "There is no such backup.");
}

fs::path Backups::fresh_path(BackupCause cause) const {
  return path_for(cause, this_second());
}

// The microseconds are the present ones, and keep two of the same second apart.
fs::path Backups::path_for(BackupCause cause, std::chrono::sys_seconds made) const {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  const auto now = std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
  const auto time = made + now.time_since_epoch() % std::chrono::seconds{1};
  return folder_ / std::format("quizisles-{:%F-%H%M%S}-{}.db", time, formats::name_of(cause));
}

Result<fs::path> Backups::take(const fs::path& file) const {
  const fs::path ready = fresh_path(BackupCause::given).string() + ".ready";
  if (const Result<> prepared = prepare_backup(file, ready); !prepared) return pass_on(prepared);
  try {
    fs::path kept = path_for(BackupCause::given, time_of_data(ready));
    fs::rename(ready, kept);
    return kept;
  } catch (const std::exception& failure) {
    remove_database(ready);
    return refuse(Cause::malformed, "That file cannot be restored: {}.", cause_of(failure));
  }
}

void Backups::expire() const {
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, error)) {
    const auto age = std::chrono::file_clock::now() - file.last_write_time(error);
    if (!error && age > (file.path().extension() == ".db" ? life : std::chrono::days{1})) {
      fs::remove(file, error);
    }
  }
}

Result<> restore_closed(const fs::path& backup, const fs::path& database) {
  const fs::path kept = Backups(database).fresh_path(BackupCause::restore);
  const fs::path ready = kept.string() + ".ready";
  if (const Result<> prepared = prepare_backup(backup, ready); !prepared) return prepared;
  if (exists(database) && !copy_database(database, kept)) {
    // It is damaged or the disk is full, so it is kept as it is, with its log.
    fs::rename(database, kept);
    fs::last_write_time(kept, std::chrono::file_clock::now());
    if (const fs::path log = database.string() + "-wal"; exists(log))
      fs::rename(log, kept.string() + "-wal");
  }
  remove_database(database);
  fs::rename(ready, database);
  return {};
}

}  // namespace qi::store
