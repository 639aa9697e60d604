#include "store/backgrounds.hpp"

#include "formats/json/naming.hpp"

namespace qi::store {
namespace {

using formats::name_of;

Parameter room_of(const Backgrounds::Owner& owner) {
  const auto* code = std::get_if<std::string>(&owner);
  return code != nullptr ? Parameter{*code} : Parameter{};
}

Parameter lesson_of(const Backgrounds::Owner& owner) {
  const auto* lesson = std::get_if<formats::LessonId>(&owner);
  return lesson != nullptr ? Parameter{number(*lesson)} : Parameter{};
}

}  // namespace

std::optional<std::int64_t> Backgrounds::id(const Owner& owner, formats::Place place) {
  Rows rows = reader_.query(
      "SELECT picture FROM backgrounds"
      " WHERE teacher = ? AND room IS ? AND lesson IS ? AND place = ?",
      {number(teacher_), room_of(owner), lesson_of(owner), name_of(place)});
  return rows.next() ? std::optional{rows.integer(0)} : std::nullopt;
}

std::optional<std::string> Backgrounds::bytes(const Owner& owner, formats::Place place) {
  return reader_.query("SELECT body FROM pictures WHERE id = ?", {number(id(owner, place))})
      .only_text();
}

void Backgrounds::set(formats::LessonId lesson, formats::Place place, std::string bytes,
                      Done done) {
  const auto replace = [teacher = teacher_, lesson, place,
                        bytes = std::move(bytes)](Database& database) {
    database.run("DELETE FROM backgrounds WHERE teacher = ? AND lesson = ? AND place = ?",
                 {number(teacher), number(lesson), name_of(place)});
    if (bytes.empty()) return;
    database.run("INSERT INTO pictures (body) VALUES (?)", {Blob{bytes}});
    database.run(
        "INSERT INTO backgrounds (teacher, lesson, place, picture)"
        " VALUES (?, ?, ?, last_insert_rowid())",
        {number(teacher), number(lesson), name_of(place)});
  };
  writer_.submit({replace, std::move(done)});
}

void Backgrounds::copy(Owner from, std::string to_room, Done done) {
  const auto share = [teacher = teacher_, from = std::move(from),
                      to = std::move(to_room)](Database& database) {
    database.run(
        "INSERT INTO backgrounds (teacher, room, place, picture)"
        " SELECT teacher, ?, place, picture FROM backgrounds"
        " WHERE teacher = ? AND room IS ? AND lesson IS ?",
        {to, number(teacher), room_of(from), lesson_of(from)});
  };
  writer_.submit({share, std::move(done)});
}

}  // namespace qi::store
