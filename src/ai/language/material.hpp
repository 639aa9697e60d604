#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The teacher's own text.
namespace qi::ai {

std::vector<std::string> sentences_of(std::string_view text);

// Cuts a text between sentences into passages of about equal length. There are `wanted` of them
// where that leaves each enough to ask about, and more where one would be over `longest`.
std::vector<std::string> passages_of(std::string_view material, std::size_t wanted,
                                     std::size_t longest);

// The passage for a try at one of `count` questions. Each question has its own stretch of the
// material, and another try moves on from the middle of it.
std::size_t passage_for(std::size_t question, std::size_t count, std::size_t earlier_tries,
                        std::size_t passages);

// The sentences of a passage that hold a quote, word for word. Case and punctuation may differ.
std::optional<std::string> find_quote(std::string_view quote, std::string_view passage);

}  // namespace qi::ai
