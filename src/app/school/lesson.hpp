#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/common/content.hpp"
#include "formats/api/resources.hpp"
#include "room/state/room.hpp"
#include "store/holdings.hpp"

namespace qi::app {

// The number under which the teacher's own board is offered.
constexpr int own_board = 4;

// The lesson that the teacher is preparing. A change takes effect at once, so that the next
// builds on it, and is undone if it cannot be stored.
class Lesson {
 public:
  Lesson(const Content& content, store::Holdings& store);

  // Reads it from the store again.
  void load();

  [[nodiscard]] const formats::LessonQuestions& questions() const { return questions_; }
  [[nodiscard]] formats::Config config() const;
  [[nodiscard]] formats::BoardList boards() const;

  // What a room for this lesson opens with.
  [[nodiscard]] Result<room::Setup> setup(std::uint64_t seed) const;

  void set_questions(formats::LessonQuestions questions, const store::Done& done);

  // Takes in what has changed in the set that it follows. While that is deleted, no longer shared
  // or without a finished question, the lesson keeps the questions that it had.
  void follow_set(const store::Done& done);
  [[nodiscard]] const std::optional<std::string>& followed() const { return followed_; }
  // For questions that follow no set.
  void correct(const quiz::Correction& correction, const store::Done& done);
  // `changes` is a JSON object of any of the config's fields.
  void change_config(std::string_view changes, const store::Done& done);

  // Keeps a board as the teacher's own, and plays on it.
  void set_own_board(board::Board board, const store::Done& done);

 private:
  bool catch_up_with_set();
  void save_questions(const store::Done& done);
  void save(store::LessonPart part, std::string body, store::Done done);
  [[nodiscard]] const board::Board* find_board(int number) const;
  [[nodiscard]] const board::Board& board_or_default(int number) const;

  const Content& content_;
  store::Holdings& store_;
  formats::LessonQuestions questions_;
  std::optional<std::string> followed_;  // `questions_` names it only while it is there.
  formats::Config config_;
  std::optional<board::Board> own_board_;
};

}  // namespace qi::app
