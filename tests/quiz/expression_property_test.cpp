#include <gtest/gtest.h>

#include <array>
#include <format>
#include <string>

#include "algebra/syntax.hpp"
#include "core/random.hpp"
#include "quiz/expression.hpp"

namespace qi::quiz {
namespace {

constexpr std::uint64_t seeds = 1500;

// One expression, written in two ways.
struct Twins {
  std::string plain;
  std::string rewritten;
};

Twins leaf(Random& random) {
  const int number = random.between(1, 12);
  if (random.chance(0.4)) return {std::to_string(number), std::format("({}/4)", number * 4)};
  const char letter = random.pick(std::array{'x', 'y', 'a'});
  return {std::string(1, letter), std::format("(0.1{0}+0.9{0})", letter)};
}

Twins twins(Random& random, int depth) {
  if (depth == 0) return leaf(random);
  const auto [a, a2] = twins(random, depth - 1);
  const auto [b, b2] = twins(random, random.between(0, depth - 1));
  const int n = random.between(2, 9);
  switch (random.below(8)) {
    case 0:
      return {std::format("({}+{})", a, b), std::format("({}+{})", b2, a2)};
    case 1:
      return {std::format("({}-{})", a, b), std::format("(-({}-{}))", b2, a2)};
    case 2:
      return {std::format("({}*{})", a, b), std::format("({}{})", b2, a2)};
    case 3:
      return {std::format("({}({}+{}))", n, a, b), std::format("({0}{1}+{2}×{0})", n, a2, b2)};
    case 4:
      return {std::format("(({}+{})^2)", a, n), std::format("({0}²+2*{1}*{2}+{2}*{2})", a2, a, n)};
    case 5:
      return {std::format("({}/({}^2+{}))", a, b, n), std::format("({}({}+{}²)^-1)", a2, n, b2)};
    case 6:
      return {std::format("sqrt({}^2+{})", a, n), std::format("(({}+{}²)^0.5)", n, a2)};
    default:
      return {std::format("(|{}|)", a), std::format("abs(-{})", a2)};
  }
}

TEST(ExpressionProperty, ARewrittenExpressionIsEqual) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const auto [plain, rewritten] = twins(random, random.between(1, 3));
    ASSERT_TRUE(same_expression(plain, rewritten)) << plain << " and " << rewritten;
    ASSERT_TRUE(same_expression(rewritten, plain)) << rewritten << " and " << plain;
  }
}

TEST(ExpressionProperty, AChangedExpressionIsNot) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const auto [plain, rewritten] = twins(random, random.between(1, 3));
    for (const char* change : {"+1", "-0.001", "+x", "+z/1000", "+x-y", "+|x|-x", "+1/(x^2+1)"}) {
      ASSERT_FALSE(same_expression(plain, rewritten + change)) << rewritten << change;
    }
  }
}

TEST(ExpressionProperty, AnyTextIsRefusedOrReadAsItsPreviewIs) {
  constexpr std::array pieces{"x", "y", "2", "10",  "0.5",    "+", "-", "*",    "/", "^", "(", ")",
                              "|", "√", "²", "sin", "\\frac", " ", "=", "\xCF", "π", ",", "½"};
  int compared = 0;
  for (std::uint64_t seed = 0; seed < seeds * 20; ++seed) {
    Random random(seed);
    std::string typed;
    for (int left = random.between(1, 9); left > 0; --left) typed += random.pick(pieces);
    const auto read = algebra::parse(typed);
    if (!read) continue;
    ASSERT_EQ(is_expanded(typed), is_expanded("(" + algebra::tex_of(read->body) + ")")) << typed;
    if (!same_expression(typed, typed)) continue;
    ++compared;
    ASSERT_TRUE(same_expression(typed, algebra::tex_of(*read))) << typed;
  }
  EXPECT_GT(compared, 1000);
}

}  // namespace
}  // namespace qi::quiz
