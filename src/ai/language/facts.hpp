#pragma once

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"

namespace qi::ai {

// Writes on a subject alone. A question passes if the model, shown only that, gives the answer that
// it was set for. A wrong choice that it would accept too is replaced.
Result<> write_facts(const WriteQuestions& task, const Chat& chat, const Content& content,
                     Random& random, const Tell& tell);

Result<> ready_writer(const ReadyWriter& task, const Chat& chat, const Content& content);

}  // namespace qi::ai
