#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "algebra/tokens.hpp"

namespace qi::algebra {

// A part of an expression. A sum's terms that are taken away are negatives. A quotient and a power
// have two parts, and brackets leave no trace.
struct Node {
  enum class Is { number, letter, sum, negative, product, quotient, power, function };

  Is is = Is::number;
  std::string text;  // The digits, the letter or the function's name.
  std::vector<Node> parts;
};

// An expression, perhaps after a subject, as in "y = 2x + 1".
struct Expression {
  std::string subject;
  Node body;
};

// Times and divide go from left to right, so 1/2x is half of x. The preview shows that.
Read<Expression> parse(std::string_view text);

std::string tex_of(const Node& node);
std::string tex_of(const Expression& expression);

}  // namespace qi::algebra
