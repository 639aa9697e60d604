#pragma once

#include "algebra/syntax.hpp"

// The shapes that a question can ask for. They say nothing of the value.
namespace qi::algebra {

// No bracket is left to multiply out, and like terms are collected.
bool is_expanded(const Node& node);

// Each bracket is expanded, and has no common factor, no difference of squares and no factor such
// as (2x + 3). Other factors are not looked for, but it must have as many brackets as the key.
bool is_factored(const Node& node, const Node& key);

}  // namespace qi::algebra
