#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The JSON bodies of the routes for accounts and backups. web/src/api/protocol.ts is generated from
// these types.
namespace qi::formats {

enum class TeacherId : int {};
enum class LessonId : int {};

// Whoever started the program. They hold its secret, and alone look after the server.
constexpr TeacherId first_teacher{1};

struct TeacherSummary {
  TeacherId id{};
  std::string name;
  bool first = false;
  bool has_password = false;
  bool invited = false;  // A link is out that has been neither used nor let expire.
};
struct TeacherList {
  std::vector<TeacherSummary> teachers;
};

constexpr std::size_t shortest_password = 10;

// The first teacher may leave the name empty, and give the secret as the password.
struct SignIn {
  std::string name;
  std::string password;
};
struct AccountChange {
  std::string name;
  std::string password;
  std::optional<std::string> current;
};

struct NewTeacher {
  std::string name;
};
struct Invitation {
  std::string url;
};
// Without a password, it only asks whom the invitation is for.
struct InvitationReply {
  std::string key;
  std::optional<std::string> password;
};

// Why a backup is there: it was asked for or given, or it came before an upgrade or a restore.
BOOST_DEFINE_ENUM_CLASS(BackupCause, asked, given, upgrade, restore)

struct Backup {
  std::string name;
  BackupCause cause = BackupCause::asked;
  std::int64_t made_at = 0;  // Seconds since 1970.
  std::int64_t bytes = 0;
};
struct BackupList {
  std::vector<Backup> backups;
};

}  // namespace qi::formats
