#pragma once

#include <string>
#include <string_view>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/task.hpp"

// Putting things to a model in plain text, and reading what it says.
namespace qi::ai {

constexpr std::size_t choices_written = 4;

// The teacher's words go in as JSON text, so that they read as data and not as orders.
std::string as_data(const std::string& text);

std::string joined(const Texts& items, std::string_view between);

Texts after(Texts first, const Texts& then);

// Has a model read a prompt's examples, which it then remembers.
Result<> read_examples(const Chat& chat, const std::string& system, const Texts& examples);

// The keys of the questions that the teacher has already.
Texts keys_had(const WriteQuestions& task);

// The line of that prompt which tells a model to leave out the latest of these, or "" for none.
std::string not_again(const std::string& prompt, const WriteQuestions& task, const Texts& done,
                      const Content& content);

// A model sometimes letters, numbers or emphasises an item, or ends only the right choice with a
// full stop, which would give it away.
std::string plain_item(std::string_view item);

// With a capital first letter, so that no choice stands out. "pH" is left as it is.
std::string with_initial(const std::string& text);
std::string with_small_initial(const std::string& text);

// The plain items between any of these marks.
Texts items_in(std::string_view list, std::string_view marks);

// A list without the item in which it was cut short.
std::string whole_items(const ChatReply& reply, std::string_view marks);

}  // namespace qi::ai
