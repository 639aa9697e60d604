#include "store/store.hpp"

#include <utility>

namespace qi::store {

Store::Store(const std::filesystem::path& file, Deliver deliver, Commits commits)
    : file_(file),
      writer_(file, deliver, commits),
      reader_(file),
      readers_(file, std::move(deliver), commits) {}

void Store::tidy_up() {
  backups().expire();
  writer_.submit({tidy_library, [](const Result<>&) {}, Writer::Kind::erasure});
  bookkeeper_.catch_up({});
}

void Store::restore(std::filesystem::path ready, Done done) {
  const auto replace =
      [ready, kept = backups().fresh_path(formats::BackupCause::restore)](Database& database) {
        copy_database(database, kept);
        Database source(ready);
        // A browser knows whose drafts it holds by their id, so none is given out twice.
        const std::string last = database.query("SELECT max(id) FROM teachers").only_text().value();
        source.run("INSERT OR IGNORE INTO teachers (id, erased) VALUES (CAST(? AS INTEGER), 1)",
                   {last});
        database.replace_with(source);
      };
  const auto finish = [this, ready = std::move(ready),
                       done = std::move(done)](const Result<>& result) {
    std::error_code ignored;
    std::filesystem::remove(ready, ignored);
    bookkeeper_.catch_up({});
    done(result);
  };
  writer_.submit({replace, finish, Writer::Kind::apart});
}

}  // namespace qi::store
