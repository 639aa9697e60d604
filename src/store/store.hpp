#pragma once

#include <filesystem>

#include "store/accounts.hpp"
#include "store/backups.hpp"
#include "store/harbours.hpp"
#include "store/holdings.hpp"
#include "store/journal.hpp"

namespace qi::store {

// Everything that Quiz Isles keeps. Reads see only what is on disk. Short ones return at
// once, and long ones and writes report back through `Deliver`. A database that cannot be opened or
// read throws Failure.
class Store {
 public:
  Store(const std::filesystem::path& file, Deliver deliver,
        Commits commits = Commits::on_own_thread);

  Journal& games() { return games_; }
  Accounts& accounts() { return accounts_; }
  Harbours& harbours() { return harbours_; }
  Holdings holdings_of(TeacherId teacher) {
    return {{writer_, readers_, bookkeeper_}, reader_, teacher};
  }

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] Backups backups() const { return Backups(file_); }
  Writer& writer() { return writer_; }

  // Erases the backups, deleted sets and unused pictures that are over 30 days old, and brings
  // the gradebook up to date.
  void tidy_up();

  // Backs up what is here, and replaces it with a prepared backup, which is used up.
  void restore(std::filesystem::path ready, Done done);

 private:
  std::filesystem::path file_;
  Writer writer_;
  Database reader_;
  Readers readers_;
  Bookkeeper bookkeeper_{writer_, readers_};
  Journal games_{writer_, readers_, reader_};
  Accounts accounts_{writer_, reader_};
  Harbours harbours_{writer_, reader_};
};

}  // namespace qi::store
