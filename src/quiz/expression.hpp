#pragma once

#include <string_view>

#include "core/refusal.hpp"

// Marks typed algebra. docs/rules.md says what can be typed. Each test here is false of a text that
// cannot be read.
namespace qi::quiz {

// Refuses what cannot be read, with a hint.
Result<> check_expression(std::string_view text);

// A key that is not the same as itself, such as 1/0, has no value and can never be matched.
bool same_expression(std::string_view key, std::string_view typed);

bool is_expanded(std::string_view typed);
bool is_factored(std::string_view typed, std::string_view key);

}  // namespace qi::quiz
