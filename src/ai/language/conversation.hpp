#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

// One question as the model writes it. The fact comes first, so that the question is built on it,
// and serves as the explanation.
struct Written {
  std::optional<std::string> topic;  // Naming one first keeps the model to the subject.
  std::optional<std::string> quote;
  std::string fact;
  std::string question;
  std::string answer;
  std::vector<std::string> wrong;
};

// Asks for one question after another. Each request only adds to the last, so the model reads
// nothing twice and sees what it has already written.
class Conversation {
 public:
  Conversation(const WriteQuestions& task, const Chat& chat, const Content& content);

  // Nothing, if the reply was cut short. A passage starts the conversation afresh unless it is the
  // same as the last.
  Result<std::optional<Written>> next(const std::string& passage, int seed);

  // Forgets the last reply, which the model would otherwise take for a pattern to follow.
  void take_back();

 private:
  [[nodiscard]] std::string request(const std::string& prompt) const;

  const WriteQuestions& task_;
  const Chat& chat_;
  const Content& content_;
  std::string passage_;
  std::vector<std::string> turns_;
  std::vector<std::string> topics_;
};

}  // namespace qi::ai
