#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

#include "sets/reading/harvest.hpp"

// JSON as chatbots and quiz programs write it: a "question", its "options" and its "answer", under
// any of their common names.
namespace qi::sets {

using JsonItems = std::vector<const nlohmann::json*>;

// The questions at any depth, so that they may be grouped by topic.
JsonItems questions_within(const nlohmann::json& file);

// What a key that is a number means, which only all of a file's keys together can show.
enum class Counting { text, from_zero, from_one, unclear };

Counting counting_in(const JsonItems& items);

// Nothing, if the item has neither options nor an answer.
std::optional<Candidate> read_loose_question(const nlohmann::json& item, Counting counting,
                                             const Phrase& where);

}  // namespace qi::sets
