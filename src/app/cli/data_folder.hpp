#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/refusal.hpp"

namespace qi::app {

inline std::filesystem::path database_in(const std::filesystem::path& data) {
  return data / "quizisles.db";
}

// Where a running server leaves its port, for the command line.
inline std::filesystem::path port_file_in(const std::filesystem::path& data) {
  return data / "port";
}

inline std::string dashboard_link(std::uint16_t port, const std::string& token) {
  return "http://localhost:" + std::to_string(port) + "/teacher?token=" + token;
}

// A link that signs in once, from the server that is using the folder.
Result<std::string> link_to_running(const std::filesystem::path& data);

struct BackupOptions {
  std::filesystem::path data;
  std::filesystem::path file;
};

// Both work whether or not a server is using the folder.
Result<> back_up(const BackupOptions& options);
Result<> restore(const BackupOptions& options);

}  // namespace qi::app
