#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/school.hpp"
#include "store/writer.hpp"

namespace qi::store {

using formats::LessonId;

// The questions and the config are JSON. Until one is changed it is absent, and the default holds.
struct StoredLesson {
  LessonId id{};
  std::string name;
  std::optional<std::string> set;
  std::optional<std::string> questions;
  std::optional<std::string> config;
};

// One teacher's planned lessons, and the board that they drew. A teacher starts with one lesson.
class Lessons {
 public:
  Lessons(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  std::vector<StoredLesson> all();
  // It may have been erased since.
  std::optional<LessonId> current();
  std::optional<std::string> own_board();
  // The other teachers who have a lesson that follows one of this teacher's sets.
  std::vector<formats::TeacherId> followers();

  // It gets a new id, and becomes the current one.
  void add(StoredLesson lesson, std::optional<LessonId> backgrounds_from,
           std::function<void(Result<LessonId>)> added);
  void make_current(LessonId id, Done done);
  void rename(LessonId id, std::string name, Done done);
  void save_questions(LessonId id, std::optional<std::string> set, std::string questions,
                      Done done);
  void save_config(LessonId id, std::string config, Done done);
  void save_own_board(std::string board, Done done);
  void erase(LessonId id, Done done);

 private:
  void update(const char* sql, LessonId id, std::string value, Done done);

  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
};

}  // namespace qi::store
