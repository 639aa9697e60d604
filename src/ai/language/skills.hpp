#pragma once

#include <vector>

#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"
#include "drills/drill.hpp"

// Code writes better sums than any model, so a subject that is a maths skill goes to the drills.
namespace qi::ai {

// The drills that account for every word of the subject: "adding fractions" has one, and "the
// history of fractions" none.
std::vector<drills::Recipe> drills_for(const WriteQuestions& task, const Content& content);

// Takes a question from each recipe in turn.
Result<> write_drills(const WriteQuestions& task, const std::vector<drills::Recipe>& recipes,
                      const Content& content, Random& random, const Tell& tell);

}  // namespace qi::ai
