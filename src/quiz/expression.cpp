#include "quiz/expression.hpp"

#include <utility>

#include "algebra/form.hpp"
#include "algebra/value.hpp"

namespace qi::quiz {
namespace {

Phrase hint_for(algebra::Snag snag) {
  using enum algebra::Snag;
  switch (snag) {
    case too_long:
      return say("That is too long to read. Write it more simply.");
    case unknown_sign:
      return say("Use only numbers, letters, brackets and the keypad's signs.");
    case unclear_comma:
      return say("Leave out the comma, or write a decimal point.");
    case unclosed:
      return say("A bracket is not closed.");
    case unopened:
      return say("A bracket is closed that was never opened.");
    case missing_part:
      return say("Something is missing before or after a sign.");
    case lone_number:
      return say("Put a sign before the number, as in x^2 or x*2.");
    case equation:
      return say("Write only your answer, with no = sign.");
  }
  std::unreachable();
}

}  // namespace

Result<> check_expression(std::string_view text) {
  const auto read = algebra::parse(text);
  if (!read) return refuse(Cause::not_a_number, hint_for(read.error()));
  return {};
}

bool same_expression(std::string_view key, std::string_view typed) {
  const auto wanted = algebra::parse(key);
  const auto given = algebra::parse(typed);
  return wanted && given && algebra::is_equal(*wanted, *given);
}

bool is_expanded(std::string_view typed) {
  const auto given = algebra::parse(typed);
  return given && algebra::is_expanded(given->body);
}

bool is_factored(std::string_view typed, std::string_view key) {
  const auto wanted = algebra::parse(key);
  const auto given = algebra::parse(typed);
  return wanted && given && algebra::is_factored(given->body, wanted->body);
}

}  // namespace qi::quiz
