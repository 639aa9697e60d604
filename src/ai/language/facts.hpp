#pragma once

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"

namespace qi::ai {

// Writes on a subject alone, from its glossary. A clue passes if the model, shown only that, is
// fairly sure of the word that it was written for. A wrong choice that it would accept is replaced.
Result<> write_facts(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
                     const Content& content, Random& random, const Tell& tell);

Result<> ready_writer(const ReadyWriter& task, const Chat& chat, const Content& content);

}  // namespace qi::ai
