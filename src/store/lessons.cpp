#include "store/lessons.hpp"

#include <memory>
#include <utility>

namespace qi::store {
namespace {

std::optional<std::string> text_in(const Rows& row, int column) {
  return row.is_null(column) ? std::nullopt : std::optional{row.text(column)};
}

Parameter text_or_null(const std::optional<std::string>& text) {
  return text ? Parameter{*text} : Parameter{};
}

void set_current(Database& database, formats::TeacherId teacher, LessonId id) {
  database.run("UPDATE teachers SET lesson = ? WHERE id = ?", {number(id), number(teacher)});
}

}  // namespace

std::vector<StoredLesson> Lessons::all() {
  Rows rows = reader_.query(
      "SELECT id, name, question_set, questions, config FROM lessons WHERE teacher = ?",
      {number(teacher_)});
  std::vector<StoredLesson> lessons;
  while (rows.next()) {
    lessons.push_back(
        {rows.as<LessonId>(0), rows.text(1), text_in(rows, 2), text_in(rows, 3), text_in(rows, 4)});
  }
  return lessons;
}

std::optional<LessonId> Lessons::current() {
  Rows rows = reader_.query("SELECT lesson FROM teachers WHERE id = ?", {number(teacher_)});
  return rows.next() ? rows.maybe<LessonId>(0) : std::nullopt;
}

std::optional<std::string> Lessons::own_board() {
  return reader_.query("SELECT board FROM own_boards WHERE teacher = ?", {number(teacher_)})
      .only_text();
}

std::vector<formats::TeacherId> Lessons::followers() {
  Rows rows = reader_.query(
      "SELECT DISTINCT teacher FROM lessons WHERE teacher != ?1"
      " AND question_set IN (SELECT CAST(id AS TEXT) FROM sets WHERE teacher = ?1)",
      {number(teacher_)});
  std::vector<formats::TeacherId> teachers;
  while (rows.next()) teachers.push_back(rows.as<formats::TeacherId>(0));
  return teachers;
}

void Lessons::add(StoredLesson lesson, std::optional<LessonId> backgrounds_from,
                  std::function<void(Result<LessonId>)> added) {
  const auto id = std::make_shared<LessonId>();
  const auto insert = [id, teacher = teacher_, lesson = std::move(lesson),
                       backgrounds_from](Database& database) {
    Rows row = database.query(
        "INSERT INTO lessons (teacher, name, question_set, config, questions)"
        " VALUES (?, ?, ?, ?, ?) RETURNING id",
        {number(teacher), lesson.name, text_or_null(lesson.set), text_or_null(lesson.config),
         text_or_null(lesson.questions)});
    while (row.next()) *id = row.as<LessonId>(0);
    database.run(
        "INSERT INTO backgrounds (teacher, lesson, place, picture)"
        " SELECT teacher, ?, place, picture FROM backgrounds WHERE teacher = ? AND lesson = ?",
        {number(*id), number(teacher), number(backgrounds_from)});
    set_current(database, teacher, *id);
  };
  writer_.submit({insert, [id, added = std::move(added)](const Result<>& done) {
                    added(done.transform([&] { return *id; }));
                  }});
}

void Lessons::make_current(LessonId id, Done done) {
  writer_.submit(
      {[teacher = teacher_, id](Database& database) { set_current(database, teacher, id); },
       std::move(done)});
}

void Lessons::update(const char* sql, LessonId id, std::string value, Done done) {
  writer_.submit({[sql, teacher = teacher_, id, value = std::move(value)](Database& database) {
                    database.run(sql, {value, number(id), number(teacher)});
                  },
                  std::move(done)});
}

void Lessons::rename(LessonId id, std::string name, Done done) {
  update("UPDATE lessons SET name = ? WHERE id = ? AND teacher = ?", id, std::move(name),
         std::move(done));
}

void Lessons::save_config(LessonId id, std::string config, Done done) {
  update("UPDATE lessons SET config = ? WHERE id = ? AND teacher = ?", id, std::move(config),
         std::move(done));
}

void Lessons::save_questions(LessonId id, std::optional<std::string> set, std::string questions,
                             Done done) {
  const auto work = [teacher = teacher_, id, set = std::move(set),
                     questions = std::move(questions)](Database& database) {
    database.run("UPDATE lessons SET question_set = ?, questions = ? WHERE id = ? AND teacher = ?",
                 {text_or_null(set), questions, number(id), number(teacher)});
  };
  writer_.submit({work, std::move(done)});
}

void Lessons::save_own_board(std::string board, Done done) {
  const auto work = [teacher = teacher_, board = std::move(board)](Database& database) {
    database.run("INSERT OR REPLACE INTO own_boards VALUES (?, ?)", {number(teacher), board});
  };
  writer_.submit({work, std::move(done)});
}

void Lessons::erase(LessonId id, Done done) {
  const auto work = [teacher = teacher_, id](Database& database) {
    database.run("DELETE FROM lessons WHERE id = ? AND teacher = ?", {number(id), number(teacher)});
  };
  writer_.submit({work, std::move(done), Writer::Kind::erasure});
}

}  // namespace qi::store
