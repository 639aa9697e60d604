#include <gtest/gtest.h>

#include "sets/library/set.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

std::string fault_in(const std::string& text) {
  const auto question =
      sets::finished({.kind = quiz::QuestionKind::text, .text = text, .correct = {"x"}});
  return question ? "" : question.error().message.english();
}

TEST(Tex, AQuestionWhoseMathsCannotBeDrawnIsUnfinished) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(\(\frac{1}{2\))", "{ without }"},
           {R"(\(x}\))", "} without {"},
           {R"(What is \(x^2?)", R"x(\( without \))x"},
           {R"(x^2\])", R"(\] without \[)"},
           {R"($$\frac{1}{2})", "$$ without $$"},
           {R"(\(\frca{1}{2}\))", R"(unknown command \frca)"},
           {R"(\(\frac{1}\))", R"(after \frac)"},
           {R"($$x^$$)", "after ^"},
           {R"(\(x^2^3\))", "twice"},
           {R"(\[\left( x\])", R"(\left without \right)"},
           {R"(\(50%\))", "backslash before %"}}) {
    EXPECT_TRUE(fault_in(text).contains(cause)) << text << ": " << fault_in(text);
  }
  EXPECT_FALSE(sets::finished({.text = "?", .choices = {"a", R"(\(b)"}, .correct = {"a"}}));
}

TEST(Tex, PricesAndSoundMathsArePlayed) {
  for (const char* text : {"$5 and $6", "Is $$ dear?", "$$$ or $$$, 50% off?", R"(C:\files {a)",
                           R"(\(\frac12 \neq 50\%\))", R"(\(\sqrt[3]{x_1^2} \left\{ y \right.\))",
                           R"($$\text{cost: \$5}$$)",
                           R"(\[\begin{array}{cc} 1 & 2 \\[2pt] \hline 3 & 4 \end{array}\])"}) {
    EXPECT_EQ(fault_in(text), "") << text;
  }
  for (const auto& [name, set] : shipped().sets)
    EXPECT_EQ(playable(sets::set_of("", set.questions)).size(), set.questions.size()) << name;
}

}  // namespace
}  // namespace qi::test
