#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "app/common/content.hpp"
#include "app/school/lesson.hpp"
#include "formats/api/lessons.hpp"
#include "store/holdings.hpp"

namespace qi::app {

using formats::LessonId;

// One teacher's planned lessons, of which there is always one at least. A change takes effect at
// once, so that the next builds on it, and is undone if it cannot be stored.
class Planner {
 public:
  Planner(const Content& content, store::Holdings& store);

  // Reads them from the store again.
  void load();

  // The one that the teacher is preparing now.
  [[nodiscard]] LessonId current() const;
  // It is up to date with its set, and lasts until the next change.
  Result<const Lesson*> find(LessonId id);
  Result<formats::LessonQuestions> questions(LessonId id);
  Result<formats::Config> config(LessonId id);
  Result<formats::LessonSummary> summary(LessonId id);
  formats::LessonList list();
  [[nodiscard]] const Boards& boards() const { return boards_; }

  // A fresh lesson on a set, which is not kept.
  Result<Lesson> draft(const std::string& set);
  // A copy with other settings. `changes` is a JSON object of any of the config's fields.
  Result<Lesson> changed(Lesson lesson, std::string_view changes);
  // The config that a room would have, with what the server works out.
  formats::Config config_in_play(const Lesson& lesson);
  Result<room::Setup> setup(const Lesson& lesson, std::uint64_t seed);

  // The new lesson becomes the current one.
  void add(const formats::NewLesson& wanted, const std::function<void(Result<LessonId>)>& added);
  void make_current(LessonId id, const store::Done& done);
  void rename(LessonId id, std::string_view name, const store::Done& done);
  void erase(LessonId id, const store::Done& done);
  void set_questions(LessonId id, formats::LessonQuestions questions, const store::Done& done);
  void change_config(LessonId id, std::string_view changes, const store::Done& done);
  // Keeps a board as the teacher's own, and plays that lesson on it.
  void set_own_board(LessonId id, board::Board board, const store::Done& done);

  // Stores what has changed in the sets that they follow, for the day that a set is gone.
  void follow_sets(const store::Done& done);
  // For questions that follow no set. The next `follow_sets` stores it.
  void correct(const quiz::Correction& correction);

 private:
  Result<Lesson*> lesson(LessonId id);
  void catch_up_with_set(Lesson& lesson);
  void save_questions(Lesson& lesson, store::Done done);
  store::Done undoing(store::Done done);

  const Content& content_;
  store::Holdings& store_;
  std::map<LessonId, Lesson> lessons_;
  std::size_t being_added_ = 0;
  std::optional<LessonId> current_;
  Boards boards_;
};

}  // namespace qi::app
