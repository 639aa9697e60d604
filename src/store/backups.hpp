#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "formats/api/school.hpp"
#include "store/database.hpp"

namespace qi::store {

// Writes a whole and tidy copy, as it stood at one instant, which the copy records. Others may
// write to the database meanwhile.
void copy_database(Database& database, const std::filesystem::path& to);
Result<> copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

// Copies a backup to `ready`, checks it and brings it to today's format. The backup is unchanged.
Result<> prepare_backup(const std::filesystem::path& backup, const std::filesystem::path& ready);

// The folder of backups beside a database. They hold children's data, so they expire.
class Backups {
 public:
  static constexpr std::chrono::days life{30};

  explicit Backups(const std::filesystem::path& database)
      : folder_(database.parent_path() / "backups") {}

  // Those with the newest data first.
  [[nodiscard]] std::vector<formats::Backup> list() const;
  [[nodiscard]] Result<std::filesystem::path> find(const std::string& name) const;
  [[nodiscard]] std::filesystem::path fresh_path(formats::BackupCause cause) const;

  // Checks a file, and keeps a copy that is named for the time of its data. It expires as if it had
  // been made now.
  [[nodiscard]] Result<std::filesystem::path> take(const std::filesystem::path& file) const;

  // Also clears away whatever a stop in mid-copy has left.
  void expire() const;

 private:
  [[nodiscard]] std::filesystem::path path_for(formats::BackupCause cause,
                                               std::chrono::sys_seconds made) const;

  std::filesystem::path folder_;
};

// Replaces a database that no server has open, even a damaged one, and keeps that as a backup.
Result<> restore_closed(const std::filesystem::path& backup, const std::filesystem::path& database);

}  // namespace qi::store
