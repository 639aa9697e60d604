#pragma once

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

struct BackupOptions {
  std::filesystem::path data;
  std::filesystem::path file;
};

// Both work whether or not a server is using the folder.
Result<> back_up(const BackupOptions& options);
Result<> restore(const BackupOptions& options);

}  // namespace qi::app
