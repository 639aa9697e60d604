#include "store/database.hpp"

#include <sqlite3.h>

#include <span>
#include <utility>

#include "core/hash.hpp"
#include "core/match.hpp"

namespace qi::store {
namespace {

void check(int status, sqlite3* connection) {
  if (status != SQLITE_OK) throw Failure(verbatim(sqlite3_errmsg(connection)));
}

int bind(sqlite3_stmt* statement, int place, const Parameter& parameter) {
  return match(
      parameter, [&](std::monostate) { return sqlite3_bind_null(statement, place); },
      [&](std::int64_t number) { return sqlite3_bind_int64(statement, place, number); },
      [&](std::string_view text) {
        return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
      },
      [&](Blob blob) {
        return sqlite3_bind_blob64(statement, place, blob.bytes.data(), blob.bytes.size(),
                                   SQLITE_TRANSIENT);
      });
}

// Stored checksums depend on this, so it is part of the format.
void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
  Hash hash;
  for (sqlite3_value* value : std::span(values, count)) {
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    if (bytes != nullptr) hash.add({bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))});
    hash.add("|");
  }
  sqlite3_result_int(context, static_cast<int>(hash.value() >> 33U));
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) {
    throw Failure(verbatim(sqlite3_errmsg(sqlite3_db_handle(statement_.get()))));
  }
  return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close) {
  const int status =
      sqlite3_open_v2(file.string().c_str(), std::out_ptr(connection_),
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  check(status, connection_.get());
  sqlite3_create_function(connection_.get(), "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                          nullptr, checksum, nullptr, nullptr);
  // secure_delete overwrites what is erased, so that a child's data is really gone. Without
  // fullfsync, macOS leaves a commit in the drive's cache.
  execute(
      "PRAGMA busy_timeout = 5000; PRAGMA fullfsync = ON;"
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;");
}

void Database::execute(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr), connection_.get());
}

int Database::run(const char* sql, std::initializer_list<Parameter> parameters) {
  query(sql, parameters).next();
  return sqlite3_changes(connection_.get());
}

Rows Database::query(const char* sql, std::initializer_list<Parameter> parameters) {
  Statement& statement = prepared_.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &fresh, nullptr), connection_.get());
    statement.reset(fresh);
  }
  int place = 0;
  for (const Parameter& parameter : parameters) {
    check(bind(statement.get(), ++place, parameter), connection_.get());
  }
  return Rows(statement.get());
}

bool Database::attempt(const char* sql) {
  return sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) == SQLITE_OK;
}

void Database::roll_back() {
  attempt("ROLLBACK");
}

bool Database::empty_log() {
  return sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr,
                                   nullptr) == SQLITE_OK;
}

bool Database::is_shrinkable() {
  return query("SELECT auto_vacuum FROM pragma_auto_vacuum").only_text() != "0";
}

void Database::make_shrinkable() {
  if (is_shrinkable()) return;
  attempt("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
  empty_log();
}

void Database::shrink() {
  const auto free_pages = [this] {
    return query("SELECT freelist_count FROM pragma_freelist_count").only_text();
  };
  try {
    while (is_shrinkable() && free_pages() != "0") {
      // A log that lacks the room to be emptied may have it after the next step.
      if (!empty_log() && sqlite3_errcode(connection_.get()) == SQLITE_BUSY) return;
      execute("PRAGMA incremental_vacuum(128)");
    }
  } catch (const Failure&) {
    roll_back();
  }
  empty_log();
}

void Database::replace_with(Database& source) {
  sqlite3_backup* backup =
      sqlite3_backup_init(connection_.get(), "main", source.connection_.get(), "main");
  if (backup == nullptr) throw Failure(verbatim(sqlite3_errmsg(connection_.get())));
  const int status = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (status != SQLITE_DONE) throw Failure(verbatim(sqlite3_errstr(status)));
}

}  // namespace qi::store
