#include "store/backgrounds.hpp"

#include "formats/json/naming.hpp"

namespace qi::store {
namespace {

using formats::name_of;

Parameter code_of(const Backgrounds::Owner& room) {
  return room ? Parameter{*room} : Parameter{};
}

}  // namespace

std::optional<std::int64_t> Backgrounds::id(const Owner& room, formats::Place place) {
  Rows rows =
      reader_.query("SELECT picture FROM backgrounds WHERE teacher = ? AND room IS ? AND place = ?",
                    {number(teacher_), code_of(room), name_of(place)});
  return rows.next() ? std::optional{rows.integer(0)} : std::nullopt;
}

std::optional<std::string> Backgrounds::bytes(const Owner& room, formats::Place place) {
  return reader_.query("SELECT body FROM pictures WHERE id = ?", {number(id(room, place))})
      .only_text();
}

void Backgrounds::set(formats::Place place, std::string bytes, Done done) {
  const auto replace = [teacher = teacher_, place, bytes = std::move(bytes)](Database& database) {
    database.run("DELETE FROM backgrounds WHERE teacher = ? AND room IS NULL AND place = ?",
                 {number(teacher), name_of(place)});
    if (bytes.empty()) return;
    database.run("INSERT INTO pictures (body) VALUES (?)", {Blob{bytes}});
    database.run("INSERT INTO backgrounds VALUES (?, NULL, ?, last_insert_rowid())",
                 {number(teacher), name_of(place)});
  };
  writer_.submit({replace, std::move(done)});
}

void Backgrounds::copy(Owner from, std::string to_room, Done done) {
  const auto share = [teacher = teacher_, from = std::move(from),
                      to = std::move(to_room)](Database& database) {
    database.run(
        "INSERT INTO backgrounds SELECT teacher, ?, place, picture FROM backgrounds"
        " WHERE teacher = ? AND room IS ?",
        {to, number(teacher), code_of(from)});
  };
  writer_.submit({share, std::move(done)});
}

}  // namespace qi::store
