#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using formats::LessonSummary;

formats::LessonList list_lessons(Teacher& teacher) {
  return teacher.planner.list();
}

void add_lesson(Teacher& teacher, const OrEmpty<formats::NewLesson>& wanted,
                const Reply<LessonSummary>& reply) {
  teacher.planner.add(wanted, [&teacher, reply](const Result<LessonId>& added) {
    reply(added.and_then([&](LessonId id) { return teacher.planner.summary(id); }));
  });
}

store::Done then_summary(Teacher& teacher, LessonId id, const Reply<LessonSummary>& reply) {
  return reply.when_stored([&teacher, id] { return teacher.planner.summary(id); });
}

void rename_lesson(Teacher& teacher, const OwnLesson& lesson, const formats::LessonName& change,
                   const Reply<LessonSummary>& reply) {
  teacher.planner.rename(lesson.id, change.name, then_summary(teacher, lesson.id, reply));
}

void make_current(Teacher& teacher, const OwnLesson& lesson, const Reply<LessonSummary>& reply) {
  teacher.planner.make_current(lesson.id, then_summary(teacher, lesson.id, reply));
}

void erase_lesson(Teacher& teacher, const OwnLesson& lesson,
                  const Reply<formats::LessonList>& reply) {
  teacher.planner.erase(lesson.id, reply.when_stored([&teacher] { return list_lessons(teacher); }));
}

Result<formats::Config> config_for_set(Teacher& teacher, const std::string& set) {
  return teacher.planner.draft(set).transform(
      [&](const Lesson& lesson) { return teacher.planner.config_in_play(lesson); });
}

}  // namespace

std::vector<Route> planner_routes() {
  return {
      route<list_lessons>("GET /lessons"),
      route<add_lesson>("POST /lessons"),
      route<rename_lesson>("POST /lessons/{id}"),
      route<erase_lesson>("DELETE /lessons/{id}"),
      route<make_current>("POST /lessons/{id}/current"),
      route<config_for_set>("GET /sets/{id}/config"),
  };
}

}  // namespace qi::app
