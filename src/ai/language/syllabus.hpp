#pragma once

#include <optional>
#include <string>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

// A key word of the subject, and a question that is meant to have it for its answer.
struct Point {
  std::string answer;
  std::string question;
};

// Has the model list a subject's key words, and then set a question on each. So the questions
// differ, and since no request holds an earlier question, a bad one cannot seed the next.
class Syllabus {
 public:
  Syllabus(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
           const Content& content);

  // Has the model read the part of the prompt that every subject shares.
  [[nodiscard]] Result<> warm_up() const;

  // Nothing, once the subject has run dry. The question is empty if the reply was cut short.
  Result<std::optional<Point>> next(int wanted, int seed);

  // The latest list of key words.
  [[nodiscard]] const Texts& words() const { return words_; }

 private:
  [[nodiscard]] std::string request(const std::string& kind, Blanks blanks) const;
  Result<> plan(int wanted, int seed);

  const WriteQuestions& task_;
  const Phrasebook& book_;
  const Chat& chat_;
  const Content& content_;
  bool is_grammar_;
  Texts examples_;
  Texts planning_;  // The request for the latest list, and its reply.
  Texts words_;
  Texts waiting_;
  Texts met_;
  int barren_ = 0;
};

}  // namespace qi::ai
