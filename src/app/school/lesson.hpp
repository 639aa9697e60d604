#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/common/content.hpp"
#include "app/school/boards.hpp"
#include "formats/api/resources.hpp"
#include "store/lessons.hpp"

namespace qi::app {

// What a teacher has planned for one game. Its backgrounds are in the store, under its id.
struct Lesson {
  formats::LessonId id{};
  std::string name;
  formats::LessonQuestions questions;
  formats::Config config;
  std::optional<std::string> followed;  // `questions` names the set only while it is there.
  std::optional<std::int64_t> edition;  // Of that set, when it was last read.
  bool unsaved = false;                 // The questions are newer than those stored.
};

// It has the usual settings, and a length that suits the questions.
Lesson fresh_lesson(formats::LessonQuestions questions, const Content& content);

// These two throw if what was stored is damaged.
Lesson read_lesson(const store::StoredLesson& stored, const Content& content);
board::Board read_own_board(const std::string& stored);
store::StoredLesson stored_form(const Lesson& lesson);

room::Settings settings_of(const formats::Config& config);

// `changes` is a JSON object of any of the config's fields. What cannot be played is refused.
Result<formats::Config> changed_config(const formats::Config& config, std::string_view changes,
                                       const Boards& boards);

// The lesson's config, with the fields that are never set.
formats::Config worked_out(const Lesson& lesson, const Boards& boards, const room::Tuning& tuning);

}  // namespace qi::app
