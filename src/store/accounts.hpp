#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/api/school.hpp"
#include "store/writer.hpp"

namespace qi::store {

using formats::TeacherId;

// The password and the invitation are hashes, and each is empty if there is none.
struct Account {
  TeacherId id{};
  std::string name;
  std::string password;
  std::string invitation;
};

// The teachers. An invitation lasts a week.
class Accounts {
 public:
  Accounts(Writer& writer, Database& reader) : writer_(writer), reader_(reader) {}

  std::vector<Account> all();
  Result<Account> find(TeacherId id);
  // However the name is cased or spaced.
  std::optional<Account> named(std::string_view name);

  void add(std::string name, std::string invitation, Done done);
  void invite(TeacherId id, std::string invitation, Done done);
  // It uses up any invitation.
  void set_password(TeacherId id, std::string name, std::string password, Done done);

  // Erases the teacher with all that they own. Their id is never used again.
  void erase(TeacherId id, Done done);

 private:
  Writer& writer_;
  Database& reader_;
};

}  // namespace qi::store
