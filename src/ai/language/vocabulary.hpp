#pragma once

#include <optional>
#include <string>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"

// A model invents words when it writes questions about them. So it only lists pairs, a pair is kept
// if it translates back, and code makes the questions.
namespace qi::ai {

struct WordLesson {
  const Phrasebook* own = nullptr;  // The pupils' language.
  std::string foreign;              // The tag of the one that they are learning.
};

// "French words for food" is one. Of "French food" and "the French Revolution", it asks the model.
Result<std::optional<WordLesson>> word_lesson_in(const WriteQuestions& task, const Chat& chat,
                                                 const Content& content);

Result<> write_vocabulary(const WriteQuestions& task, const WordLesson& lesson, const Chat& chat,
                          const Content& content, Random& random, const Tell& tell);

}  // namespace qi::ai
