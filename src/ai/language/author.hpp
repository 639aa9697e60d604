#pragma once

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"

namespace qi::ai {

// Writes in the way that suits the task, and tells each question as it passes every check. One that
// fails is replaced, a bounded number of times, and then the least doubted make up the count.
Result<> write_questions(const WriteQuestions& task, const Chat& chat, const Content& content,
                         Random& random, const Tell& tell);

// Tells each question, in order, with its doubts.
Result<> check_questions(const CheckQuestions& task, const Chat& chat, const Content& content,
                         const Tell& tell);

}  // namespace qi::ai
