#pragma once

#include <boost/interprocess/sync/file_lock.hpp>
#include <filesystem>

#include "core/refusal.hpp"

namespace qi::app {

inline std::filesystem::path database_in(const std::filesystem::path& data) {
  return data / "quizisles.db";
}

// Where a running server leaves its port, for the command line.
inline std::filesystem::path port_file_in(const std::filesystem::path& data) {
  return data / "port";
}

// Makes the folder, private to this user, and holds it for as long as the lock is kept. Two servers
// on one folder would each believe that they alone knew its rooms.
Result<boost::interprocess::file_lock> claim(const std::filesystem::path& data);

struct BackupOptions {
  std::filesystem::path data;
  std::filesystem::path file;
};

// Both work whether or not a server is using the folder.
Result<> back_up(const BackupOptions& options);
Result<> restore(const BackupOptions& options);

}  // namespace qi::app
