#include "store/harbours.hpp"

#include <utility>

#include "formats/json/json.hpp"

namespace qi::store {
namespace {

using formats::TeacherId;
using isles::trials::Course;
using isles::trials::Ghost;

std::optional<Harbour> read_harbour(Rows rows) {
  if (!rows.next()) return std::nullopt;
  using Open = std::vector<isles::Isle>;
  return Harbour{rows.as<HarbourId>(0), rows.text(1), rows.as<TeacherId>(2),
                 rows.maybe<room::ClassId>(3),
                 formats::from_text<Open>(rows.text(4)).value_or(Open{})};
}

std::vector<std::string> texts_of(Rows rows) {
  std::vector<std::string> texts;
  while (rows.next()) texts.push_back(rows.text(0));
  return texts;
}

void insert_find(Database& database, const Player& player, const std::string& what) {
  database.run("INSERT OR IGNORE INTO finds VALUES (?, ?, ?, ?)",
               {number(player.harbour), player.name, number(player.pupil), what});
}

}  // namespace

std::optional<Harbour> Harbours::with_key(const std::string& key) {
  return read_harbour(
      reader_.query("SELECT id, key, teacher, class, open FROM harbours WHERE key = ?", {key}));
}

std::optional<Harbour> Harbours::of(TeacherId teacher, std::optional<room::ClassId> class_id) {
  return read_harbour(reader_.query(
      "SELECT id, key, teacher, class, open FROM harbours WHERE teacher = ? AND class IS ?",
      {number(teacher), number(class_id)}));
}

void Harbours::save(Harbour harbour, Done done) {
  const auto work = [harbour = std::move(harbour)](Database& database) {
    database.run(
        "INSERT INTO harbours (key, teacher, class, open) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET open = excluded.open",
        {harbour.key, number(harbour.teacher), number(harbour.class_id),
         formats::to_text(harbour.open)});
  };
  writer_.submit({work, std::move(done)});
}

std::vector<std::string> Harbours::finds(const Player& player) {
  return texts_of(reader_.query("SELECT what FROM finds WHERE harbour = ? AND player = ?",
                                {number(player.harbour), player.name}));
}

std::vector<std::string> Harbours::finds(room::PupilId pupil) {
  return texts_of(reader_.query("SELECT what FROM finds WHERE pupil = ?", {number(pupil)}));
}

int Harbours::finders(HarbourId harbour) {
  Rows rows = reader_.query("SELECT count(DISTINCT player) FROM finds WHERE harbour = ?",
                            {number(harbour)});
  rows.next();
  return rows.as<int>(0);
}

void Harbours::keep_find(Player player, std::string what, Done done) {
  writer_.submit({[player = std::move(player), what = std::move(what)](Database& database) {
                    insert_find(database, player, what);
                  },
                  std::move(done)});
}

std::vector<MadeCourse> Harbours::courses(HarbourId harbour) {
  Rows rows = reader_.query(
      "SELECT id, player, pupil, course, published FROM courses WHERE harbour = ? ORDER BY id",
      {number(harbour)});
  std::vector<MadeCourse> made;
  while (rows.next()) {
    Result<Course> course = formats::from_text<Course>(rows.text(3));
    if (!course) continue;
    course->id = "made-" + rows.text(0);
    made.push_back({rows.as<int>(0),
                    {harbour, rows.text(1), rows.maybe<room::PupilId>(2)},
                    std::move(*course),
                    rows.integer(4) != 0});
  }
  return made;
}

void Harbours::keep_draft(Player maker, const Course& course, Done done) {
  const auto work = [maker = std::move(maker),
                     text = formats::to_text(course)](Database& database) {
    database.run("DELETE FROM courses WHERE harbour = ? AND player = ? AND NOT published",
                 {number(maker.harbour), maker.name});
    database.run("INSERT INTO courses (harbour, player, pupil, course) VALUES (?, ?, ?, ?)",
                 {number(maker.harbour), maker.name, number(maker.pupil), text});
  };
  writer_.submit({work, std::move(done)});
}

std::vector<BestRun> Harbours::runs(HarbourId harbour) {
  Rows rows = reader_.query(
      "SELECT id, pupil, course, initials, ms FROM best_runs WHERE harbour = ? ORDER BY ms, id",
      {number(harbour)});
  std::vector<BestRun> found;
  while (rows.next()) {
    found.push_back({rows.as<int>(0),
                     rows.maybe<room::PupilId>(1),
                     rows.text(2),
                     {rows.text(3), rows.as<int>(4)}});
  }
  return found;
}

std::optional<Ghost> Harbours::ghost(HarbourId harbour, const std::string& course) {
  return reader_
      .query("SELECT ghost FROM best_runs WHERE harbour = ? AND course = ? ORDER BY ms, id",
             {number(harbour), course})
      .only_text()
      .transform([](const std::string& text) {
        return formats::from_text<Ghost>(text).value_or(Ghost{});
      });
}

void Harbours::keep_finish(Finished finished, Done done) {
  const auto work = [run = std::move(finished)](Database& database) {
    const Player& player = run.player;
    insert_find(database, player, "finisher");
    database.run("UPDATE courses SET published = 1 WHERE id IS ? AND player = ?",
                 {number(run.made), player.name});
    if (!run.best) return;
    database.run(
        "INSERT OR IGNORE INTO best_runs (harbour, player, pupil, course, made, initials, ms, "
        "ghost)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {number(player.harbour), player.name, number(player.pupil), run.course, number(run.made),
         run.best->initials, number(run.best->ms), formats::to_text(run.ghost)});
    database.run("DELETE FROM best_runs WHERE harbour = ? AND course = ? AND ms > ?",
                 {number(player.harbour), run.course, number(run.slowest_ms)});
  };
  writer_.submit({work, std::move(done)});
}

void Harbours::erase_owned(const char* sql, TeacherId teacher, int id, Done done) {
  writer_.submit({[=](Database& database) { database.run(sql, {number(id), number(teacher)}); },
                  std::move(done), Writer::Kind::erasure});
}

void Harbours::erase_run(TeacherId teacher, int id, Done done) {
  erase_owned(
      "DELETE FROM best_runs WHERE id = ? AND harbour IN (SELECT id FROM harbours WHERE teacher = "
      "?)",
      teacher, id, std::move(done));
}

void Harbours::erase_course(TeacherId teacher, int id, Done done) {
  erase_owned(
      "DELETE FROM courses WHERE id = ? AND harbour IN (SELECT id FROM harbours WHERE teacher = ?)",
      teacher, id, std::move(done));
}

std::map<std::string, std::string> Harbours::scripts(TeacherId teacher) {
  Rows rows = reader_.query("SELECT id, text FROM dialogues WHERE teacher = ?", {number(teacher)});
  std::map<std::string, std::string> texts;
  while (rows.next()) texts[rows.text(0)] = rows.text(1);
  return texts;
}

void Harbours::save_script(TeacherId teacher, std::string id, std::optional<std::string> text,
                           Done done) {
  const auto work = [teacher, id = std::move(id), text = std::move(text)](Database& database) {
    database.run("DELETE FROM dialogues WHERE teacher = ? AND id = ?", {number(teacher), id});
    if (text) database.run("INSERT INTO dialogues VALUES (?, ?, ?)", {number(teacher), id, *text});
  };
  writer_.submit({work, std::move(done)});
}

}  // namespace qi::store
