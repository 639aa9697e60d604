#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"
#include "formats/api/school.hpp"

// The JSON bodies of the routes for planned lessons.
namespace qi::formats {

constexpr std::size_t most_lessons = 200;
constexpr std::size_t longest_lesson_name = 100;

// One with an empty name goes by the title of its questions.
struct LessonSummary {
  LessonId id{};
  std::string name;
  std::string title;
  std::optional<std::string> set;
  int questions = 0;
  Config config;
};
struct LessonList {
  LessonId current{};
  std::vector<LessonSummary> lessons;  // Newest first.
};

// A copy of the lesson `from`, or else a fresh one on `set`.
struct NewLesson {
  std::optional<std::string> name;
  std::optional<LessonId> from;
  std::optional<std::string> set;
};

struct LessonName {
  std::string name;
};

}  // namespace qi::formats
