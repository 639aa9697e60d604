#include "store/classes.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "formats/stored/records.hpp"

namespace qi::store {
namespace {

using room::ClassId;
using room::PupilId;

void insert(Database& database, ClassId id, const std::vector<Pupil>& pupils) {
  for (const Pupil& pupil : pupils) {
    database.run("INSERT INTO pupils (class, name, code, support) VALUES (?, ?, ?, ?)",
                 {number(id), pupil.name, pupil.code, formats::write_support(pupil.support)});
  }
}

Pupil read_pupil(const Rows& row) {
  return {row.as<PupilId>(0), row.as<ClassId>(1), row.text(2), row.text(3),
          formats::read_support(row.text(4)).value_or(room::Support{})};
}

}  // namespace

std::vector<formats::ClassSummary> Classes::all() {
  Rows rows = reader_.query(
      "SELECT id, name, (SELECT count(*) FROM pupils WHERE class = classes.id) FROM classes"
      " WHERE teacher = ? ORDER BY id",
      {number(teacher_)});
  std::vector<formats::ClassSummary> classes;
  while (rows.next()) classes.push_back({rows.as<ClassId>(0), rows.text(1), rows.as<int>(2)});
  return classes;
}

Result<formats::ClassSummary> Classes::find(ClassId id) {
  const std::vector<formats::ClassSummary> classes = all();
  const auto found = std::ranges::find(classes, id, &formats::ClassSummary::id);
  if (found == classes.end()) return refuse(Cause::not_found, "There is no such class.");
  return *found;
}

std::vector<Pupil> Classes::pupils(ClassId id) {
  Rows rows =
      reader_.query("SELECT id, class, name, code, support FROM pupils WHERE class = ? ORDER BY id",
                    {number(id)});
  std::vector<Pupil> found;
  while (rows.next()) found.push_back(read_pupil(rows));
  return found;
}

Result<Pupil> Classes::find(PupilId id) {
  Rows rows = reader_.query(
      "SELECT id, class, name, code, support FROM pupils WHERE id = ?"
      " AND class IN (SELECT id FROM classes WHERE teacher = ?)",
      {number(id), number(teacher_)});
  if (!rows.next()) return refuse(Cause::not_found, "There is no such pupil.");
  return read_pupil(rows);
}

void Classes::create(std::string name, std::vector<Pupil> pupils,
                     std::function<void(Result<ClassId>)> done) {
  const auto id = std::make_shared<ClassId>();
  const auto work = [id, teacher = teacher_, name = std::move(name),
                     pupils = std::move(pupils)](Database& database) {
    Rows inserted = database.query("INSERT INTO classes (teacher, name) VALUES (?, ?) RETURNING id",
                                   {number(teacher), name});
    while (inserted.next()) *id = inserted.as<ClassId>(0);
    insert(database, *id, pupils);
  };
  writer_.submit({work, [id, done = std::move(done)](const Result<>& saved) {
                    done(saved.transform([&] { return *id; }));
                  }});
}

void Classes::add(ClassId id, std::vector<Pupil> pupils, Done done) {
  writer_.submit(
      {[id, pupils = std::move(pupils)](Database& database) { insert(database, id, pupils); },
       std::move(done)});
}

void Classes::rename(ClassId id, std::string name, Done done) {
  const auto work = [id, name = std::move(name)](Database& database) {
    database.run("UPDATE classes SET name = ? WHERE id = ?", {name, number(id)});
  };
  writer_.submit({work, std::move(done)});
}

void Classes::update(Pupil pupil, Done done) {
  const auto work = [pupil = std::move(pupil)](Database& database) {
    database.run("UPDATE pupils SET name = ?, code = ?, support = ? WHERE id = ?",
                 {pupil.name, pupil.code, formats::write_support(pupil.support), number(pupil.id)});
  };
  writer_.submit({work, std::move(done)});
}

void Classes::erase(PupilId id, Done done) {
  writer_.erase("DELETE FROM pupils WHERE id = ?", number(id), std::move(done));
}

void Classes::erase(ClassId id, Done done) {
  writer_.erase("DELETE FROM classes WHERE id = ?", number(id), std::move(done));
}

}  // namespace qi::store
