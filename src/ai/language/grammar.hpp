#pragma once

#include <vector>

#include "ai/language/skills.hpp"

// A small model is no judge of grammar or spelling, so their questions come from tables.
namespace qi::ai {

// The tables whose names account for every word of the subject: "adjectives and adverbs" has two,
// and "the history of spelling" none.
std::vector<const GrammarTable*> tables_for(const WriteQuestions& task, const Content& content);

// A question for each row, in any order.
Pile questions_of(const GrammarTable& table, Random& random);

void write_grammar(const WriteQuestions& task, const std::vector<const GrammarTable*>& tables,
                   const Content& content, Random& random, const Tell& tell);

}  // namespace qi::ai
