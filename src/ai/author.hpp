#pragma once

#include "ai/chat.hpp"
#include "ai/content.hpp"
#include "ai/news.hpp"
#include "ai/task.hpp"
#include "core/random.hpp"

namespace qi::ai {

// Tells each question as it passes every check. One that fails is replaced, a bounded number of
// times, and then the least doubted make up the count.
Result<> write_questions(const WriteQuestions& task, const Chat& chat, const Content& content,
                         Random& random, const Tell& tell);

// Tells each question, in order, with its doubts.
Result<> check_questions(const CheckQuestions& task, const Chat& chat, const Content& content,
                         const Tell& tell);

}  // namespace qi::ai
