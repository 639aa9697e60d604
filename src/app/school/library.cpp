#include "app/school/library.hpp"

#include "app/school/shelves.hpp"
#include "store/store.hpp"

namespace qi::app {

Result<sets::Set> find_set(Teacher& teacher, const std::string& id) {
  return Shelves(teacher.school.content, teacher.own.library()).set(id);
}

Result<formats::LessonQuestions> questions_of(Teacher& teacher, const std::string& id) {
  return Shelves(teacher.school.content, teacher.own.library()).questions(id);
}

void follow_library(Teacher& teacher, const store::Done& done) {
  for (const store::Account& account : teacher.school.store.accounts().all()) {
    Lesson& lesson = teacher.school.teacher(account.id).lesson;
    const std::optional<std::string>& set = lesson.followed();
    if (account.id == teacher.id || !set || !teacher.own.library().owns(*set)) continue;
    lesson.follow_set([](const Result<>&) {});
  }
  teacher.lesson.follow_set(done);
}

}  // namespace qi::app
