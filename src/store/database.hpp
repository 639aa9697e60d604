#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

#include "core/phrase.hpp"

namespace qi::store {

// The database could not be read or written.
struct Failure : PhrasedError {
  using PhrasedError::PhrasedError;
};

struct Blob {
  std::string_view bytes;
};

using Parameter = std::variant<std::monostate, std::int64_t, std::string_view, Blob>;

// An id as a parameter. One that is absent is NULL.
template <class Id>
std::int64_t number(Id id) {
  return static_cast<std::int64_t>(id);
}
template <class Id>
Parameter number(std::optional<Id> id) {
  return id ? number(*id) : Parameter{};
}

// The rows of one query. The statement is reset when this goes out of scope.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  // Moves to the next row, if there is one.
  bool next();

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;

  // The first column of the first row, if there is one.
  std::optional<std::string> only_text() { return next() ? std::optional{text(0)} : std::nullopt; }

  template <class Id>
  [[nodiscard]] Id as(int column) const {
    return static_cast<Id>(integer(column));
  }
  template <class Id>
  [[nodiscard]] std::optional<Id> maybe(int column) const {
    return is_null(column) ? std::nullopt : std::optional{as<Id>(column)};
  }

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// One SQLite connection, for one thread at a time. Its commits are on disk when they return.
// Its SQL has a function `checksum`, of any values.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);

  // Runs statements that take no parameters.
  void execute(const char* sql);

  // Runs one statement and returns how many rows it changed.
  int run(const char* sql, std::initializer_list<Parameter> parameters = {});

  Rows query(const char* sql, std::initializer_list<Parameter> parameters = {});

  // None of these throws. They do what they can.
  void roll_back();
  bool empty_log();
  // Gives the free pages back to the disk, a few at a time, so that it needs little room itself.
  void shrink();

  // Rewrites the file, once and if there is room, so that it can shrink.
  void make_shrinkable();
  [[nodiscard]] bool is_shrinkable();

  // Takes on the whole of another database, in one commit.
  void replace_with(Database& source);

 private:
  bool attempt(const char* sql);

  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, Statement> prepared_;  // By the address of the SQL, which is a literal.
};

}  // namespace qi::store
