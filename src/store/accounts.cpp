#include "store/accounts.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace qi::store {

std::vector<Account> Accounts::all() {
  Rows rows = reader_.query(
      "SELECT id, name, password, iif(invited_at > unixepoch('now', '-7 days'), invitation, '')"
      " FROM teachers WHERE NOT erased ORDER BY id");
  std::vector<Account> accounts;
  while (rows.next())
    accounts.push_back({rows.as<TeacherId>(0), rows.text(1), rows.text(2), rows.text(3)});
  return accounts;
}

Result<Account> Accounts::find(TeacherId id) {
  const std::vector<Account> accounts = all();
  const auto found = std::ranges::find(accounts, id, &Account::id);
  if (found == accounts.end()) return refuse(Cause::not_found, "There is no such teacher.");
  return *found;
}

std::optional<Account> Accounts::named(std::string_view name) {
  const std::string wanted = folded(name);
  for (const Account& account : all()) {
    if (!wanted.empty() && folded(account.name) == wanted) return account;
  }
  return std::nullopt;
}

void Accounts::add(std::string name, std::string invitation, Done done) {
  const auto work = [name = std::move(name),
                     invitation = std::move(invitation)](Database& database) {
    database.run("INSERT INTO teachers (name, invitation, invited_at) VALUES (?, ?, unixepoch())",
                 {name, invitation});
  };
  writer_.submit({work, std::move(done)});
}

void Accounts::invite(TeacherId id, std::string invitation, Done done) {
  const auto work = [id, invitation = std::move(invitation)](Database& database) {
    database.run("UPDATE teachers SET invitation = ?, invited_at = unixepoch() WHERE id = ?",
                 {invitation, number(id)});
  };
  writer_.submit({work, std::move(done)});
}

void Accounts::set_password(TeacherId id, std::string name, std::string password, Done done) {
  const auto work = [id, name = std::move(name),
                     password = std::move(password)](Database& database) {
    database.run(
        "UPDATE teachers SET name = ?, password = ?, invitation = '' WHERE id = ? AND NOT erased",
        {name, password, number(id)});
  };
  writer_.submit({work, std::move(done)});
}

void Accounts::erase(TeacherId id, Done done) {
  const auto work = [id](Database& database) {
    for (const char* sql :
         {"DELETE FROM rooms WHERE teacher = ?", "DELETE FROM classes WHERE teacher = ?",
          "DELETE FROM backgrounds WHERE teacher = ?",
          "DELETE FROM practice_links WHERE teacher = ?", "DELETE FROM sets WHERE teacher = ?",
          "DELETE FROM lessons WHERE teacher = ?", "DELETE FROM own_boards WHERE teacher = ?",
          "DELETE FROM harbours WHERE teacher = ?", "DELETE FROM dialogues WHERE teacher = ?",
          "DELETE FROM corrections WHERE teacher = ?"}) {
      database.run(sql, {number(id)});
    }
    database.run(
        "UPDATE teachers SET name = '', password = '', invitation = '', erased = 1 WHERE id = ?",
        {number(id)});
  };
  writer_.submit({work, std::move(done), Writer::Kind::erasure});
}

}  // namespace qi::store
