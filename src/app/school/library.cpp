#include "app/school/library.hpp"

#include "app/school/shelves.hpp"

namespace qi::app {

Result<sets::Set> find_set(Teacher& teacher, const std::string& id) {
  return Shelves(teacher.school.content, teacher.own.library()).set(id);
}

Result<formats::LessonQuestions> questions_of(Teacher& teacher, const std::string& id) {
  return Shelves(teacher.school.content, teacher.own.library()).questions(id);
}

void follow_library(Teacher& teacher, const store::Done& done) {
  for (const formats::TeacherId follower : teacher.own.lessons().followers())
    teacher.school.teacher(follower).planner.follow_sets([](const Result<>&) {});
  teacher.planner.follow_sets(done);
}

}  // namespace qi::app
