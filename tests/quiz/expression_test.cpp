#include "quiz/expression.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "algebra/syntax.hpp"

namespace qi::quiz {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

TEST(Expression, IsRightInAnyEqualShape) {
  for (const auto& [key, typed] : Pairs{{"3x+3", "3(x+1)"},
                                        {"3x+3", " 3 × X + 3. "},
                                        {"x^2", "x²"},
                                        {"x^2", "x**2"},
                                        {"x^2", "xx"},
                                        {"x^2-1", "(x−1)(x+1)"},
                                        {"x/2", "1/2x"},
                                        {"x/2", "0,5x"},
                                        {"x/2", "½x"},
                                        {"3x/2", "1 1/2 x"},
                                        {"3x/2", "1½x"},
                                        {"0.3x", ".1x+.2x"},
                                        {"1/x^12", "x⁻¹²"},
                                        {"2x+2", "(x+1)2"},
                                        {"-x^2", "-(x^2)"},
                                        {"2^(x^2)", "2^x^2"},
                                        {"x+1", "(x^2-1)/(x-1)"},
                                        {"2sqrt(2)", "√8"},
                                        {"|x|", "sqrt(x^2)"},
                                        {"x^(1/2)", "√x"},
                                        {"pi r^2", "πrr"},
                                        {"1", "sin^2 x + cos(x)^2"},
                                        {"sin 2x", "2 sin x cos x"},
                                        {"ln(x^2)", "2ln x"},
                                        {"exp(2x)", "(e^x)^2"},
                                        {"0", "x-x"},
                                        {"x-x", "0"},
                                        {"y = 2x+1", "1+2x"},
                                        {"2x+1", "y=1+2x"},
                                        {R"($\frac{x+1}{2}\cdot\sqrt{y}$)", "(x+1)√y/2"},
                                        {"٢س+١", "1+2س"},
                                        {"2x+1", "２ｘ＋１"},
                                        {"sqrt(x-100)", "(x-100)^0.5"},
                                        {"sqrt(1-x^2)", "√((1-x)(1+x))"},
                                        {"(-1)^n", "-(-1)^(n+1)"},
                                        {"(x-1)^8", "x^8-8x^7+28x^6-56x^5+70x^4-56x^3+28x^2-8x+1"},
                                        {"x^100", "x^60x^40"},
                                        {"R^2-r^2", "(R-r)(R+r)"},
                                        {"x--1", "x+1"},
                                        {"|x-|y||", "abs(abs(y)-x)"}}) {
    EXPECT_TRUE(same_expression(key, typed)) << key << " and " << typed;
  }
}

TEST(Expression, IsWrongHoweverNear) {
  for (const auto& [key, typed] : Pairs{{"3x+3", "3x+1"},
                                        {"3x+3", "3y+3"},
                                        {"x", "|x|"},
                                        {"x", "sqrt(x^2)"},
                                        {"x/3", "0.333333x"},
                                        {"pi", "3.14159265"},
                                        {"1/(2x)", "1/2x"},
                                        {"-x^2", "(-x)^2"},
                                        {"1000000000x+1", "1000000000x+2"},
                                        {"x^50+1", "x^50+2"},
                                        {"6.6*10^-34x", "x-x"},
                                        {"6.6*10^-34x", "6.7*10^-34x"},
                                        {"x", "y+10^30-10^30"},
                                        {"0", "y+10^30-10^30"},
                                        {"x", "1/0"},
                                        {"1", "(1/0)^0"},
                                        {"1/0", "1/0"},
                                        {"x", "9^9^9^9"},
                                        {"sqrt(x-5)", "sqrt(5-x)"},
                                        {"R^2-r^2", "r^2-R^2"},
                                        {"y=2x", "x=2x"},
                                        {"xy", "x^y"},
                                        {"a-b", "b-a"},
                                        {"|x+y|", "|x|+|y|"},
                                        {"|x+20|", "x+20"},
                                        {"x", "x+"}}) {
    EXPECT_FALSE(same_expression(key, typed)) << key << " and " << typed;
  }
}

TEST(Expression, ThatCannotBeReadGetsAHint) {
  using enum algebra::Snag;
  for (const auto& [typed, snag] :
       std::vector<std::pair<std::string, algebra::Snag>>{{"3(x+1", unclosed},
                                                          {"x+1)", unopened},
                                                          {"3x+", missing_part},
                                                          {"", missing_part},
                                                          {"x^", missing_part},
                                                          {"()", missing_part},
                                                          {"x2", lone_number},
                                                          {"2 3", lone_number},
                                                          {"1,500x", unclear_comma},
                                                          {"x#", unknown_sign},
                                                          {"1.2.3", unknown_sign},
                                                          {"sin⁻¹x", unknown_sign},
                                                          {"\xCE", unknown_sign},
                                                          {"2x=4", equation},
                                                          {std::string(100, '(') + "x", too_long},
                                                          {std::string(601, 'x'), too_long}}) {
    const auto read = algebra::parse(typed);
    ASSERT_FALSE(read) << typed;
    EXPECT_EQ(read.error(), snag) << typed;
    EXPECT_FALSE(check_expression(typed));
  }
}

TEST(Expression, IsExpandedWithNoBracketsAndNoLikeTerms) {
  for (const char* typed : {"3x+3", "3+3*x", "x^2-2xy+y^2", "-x", "x/2+1/2", "5", "2+√3", "x+1/x",
                            "(3x)+(3)", "x+(-3)", "1 1/2x+1"}) {
    EXPECT_TRUE(is_expanded(typed)) << typed;
  }
  for (const char* typed :
       {"3(x+1)", "(x+1)^2", "-(x+1)", "x^2+x+2x+2", "xy+yx", "1-(x+y)", "(x+1)/2", "x(x+1)+2"}) {
    EXPECT_FALSE(is_expanded(typed)) << typed;
  }
}

TEST(Expression, IsFactoredOnlyWhenNothingIsLeftToTakeOut) {
  for (const auto& [key, typed] : Pairs{{"(x+1)(x+2)", "(2+x)(x+1)"},
                                        {"x^2+3x+2", "(x+1)(x+2)"},
                                        {"3x+3", "3(x+1)"},
                                        {"(x+1)^2", "(x+1)(x+1)"},
                                        {"-(x-1)(x+1)", "(1-x)(1+x)"},
                                        {"x^3+x", "x(x^2+1)"},
                                        {"x^2-2", "x^2-2"},
                                        {"x+1", "1+x"},
                                        {"0.5(x+2)", "(x+2)/2"},
                                        {"2ab(a+3b)", "2ba(3b+a)"},
                                        {"(x-2)(x^2+2x+4)", "(x^2+2x+4)(x-2)"}}) {
    EXPECT_TRUE(is_factored(typed, key)) << key << " and " << typed;
  }
  for (const auto& [key, typed] : Pairs{{"x^2+3x+2", "x^2+3x+2"},
                                        {"x^2+3x+2", "1(x^2+3x+2)"},
                                        {"3x+3", "3x+3"},
                                        {"4(x+2)", "2(2x+4)"},
                                        {"x^3-x", "x(x^2-1)"},
                                        {"x^3+x^2", "x(x^2+x)"},
                                        {"(x+1)(x+2)", "x(x+1)+2(x+1)"},
                                        {"(x+1)(x+2)", "(x+1)(x+2)+0"},
                                        {"x^4-4", "x^4-4"},
                                        {"6x^2+5x+1", "6x^2+5x+1"},
                                        {"x^2+3xy+2y^2", "x^2+3xy+2y^2"},
                                        {"0.5(x+2)", "0.5x+1"},
                                        {"(a+1)(b+1)", "1(ab+a+b+1)"},
                                        {"ab+a+b+1", "ab+a+b+1"},
                                        {"x^4+3x^2+2", "x^4+3x^2+2"}}) {
    EXPECT_FALSE(is_factored(typed, key)) << key << " and " << typed;
  }
}

TEST(Expression, IsPreviewedAsItIsRead) {
  for (const auto& [typed, tex] : Pairs{{"1/2x", R"(\frac{1}{2} x)"},
                                        {"x^2y", "x^{2} y"},
                                        {"2*3", R"(2\times 3)"},
                                        {"y=-(x+1)^2", R"(y=-\left(x+1\right)^{2})"},
                                        {"√2x", R"(\sqrt{2} x)"}}) {
    EXPECT_EQ(algebra::tex_of(algebra::parse(typed).value()), tex);
  }
}

}  // namespace
}  // namespace qi::quiz
