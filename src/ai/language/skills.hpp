#pragma once

#include <vector>

#include "ai/language/screening.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"
#include "core/random.hpp"
#include "drills/drill.hpp"

// Code writes better sums than any model, so a subject that is a maths skill goes to the drills.
namespace qi::ai {

// The drills that account for every word of the subject: "adding fractions" has one, and "the
// history of fractions" none.
std::vector<drills::Recipe> drills_for(const WriteQuestions& task, const Content& content);

using Pile = std::vector<quiz::Question>;

// Takes a question from each pile in turn, and returns whether there were enough.
bool deal_out(const WriteQuestions& task, std::vector<Pile> piles, Repeats repeats,
              const Content& content, Random& random, const Tell& tell);

Result<> write_drills(const WriteQuestions& task, const std::vector<drills::Recipe>& recipes,
                      const Content& content, Random& random, const Tell& tell);

}  // namespace qi::ai
