#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

// A key word of the subject, and a clue that is meant to fit it alone.
struct Point {
  std::string word;
  std::string clue;
};

// Has the model write a subject's glossary, a few lines at a time. A small model that is asked for
// questions makes things up, but its definitions are mostly true.
class Syllabus {
 public:
  Syllabus(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
           const Content& content);

  // Has the model read the part of the prompt that every subject shares.
  [[nodiscard]] Result<> warm_up() const;

  // Nothing, once the subject has run dry.
  Result<std::optional<Point>> next(int wanted);

  // All that it has written, with no word twice.
  [[nodiscard]] const std::vector<Point>& points() const { return points_; }

  // Whether a word says no more than the subject does.
  [[nodiscard]] bool is_subject(const std::string& word) const;

 private:
  [[nodiscard]] std::string request(int count) const;
  Result<> extend(int wanted);
  void take(const std::string& line);

  const WriteQuestions& task_;
  const Phrasebook& book_;
  const Chat& chat_;
  const Content& content_;
  Texts turns_;  // The latest requests and their replies.
  Texts had_;    // By the teacher.
  Texts met_;
  std::vector<Point> points_;
  std::size_t given_ = 0;
  bool is_dry_ = false;
};

}  // namespace qi::ai
