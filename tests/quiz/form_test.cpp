#include "quiz/form.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::quiz;

Question asking(std::string text, Texts choices) {
  return {.text = std::move(text), .choices = choices, .correct = {choices.front()}};
}

bool has(const Question& question, Form form) {
  return forms_of(question, shipped().tuning.quiz).at(static_cast<std::size_t>(form));
}

bool recalls(const Question& question, const std::string& typed) {
  return is_right(std::array{question}, to_recall(question, {}), {.typed = typed},
                  shipped().tuning.quiz);
}

TEST(Recall, IsOnlyForAShortKeyToAQuestionThatStandsWithoutItsChoices) {
  EXPECT_TRUE(has(asking("What is the capital of Peru?", {"Lima", "Quito"}), Form::recall));
  for (const Question& question :
       {asking("Which of these is a fish?", {"Cod", "Seal"}),
        asking("Which animal is NOT a bird?", {"Bat", "Owl"}),
        asking("Lequel est un fleuve ?", {"Loire", "Alpes"}),
        asking("Why do leaves fall?", {"To save water in the winter", "To fly"}),
        asking("Fill in: il va _ Paris.", {"à", "a"}),
        asking("What is half of one?", {R"(\(\frac{1}{2}\))", "2"}),
        asking("What do plants need?", {"All of the above", "Light", "Water"})}) {
    EXPECT_FALSE(has(question, Form::recall)) << question.text;
  }
}

TEST(Recall, ForgivesAnArticleAnAccentAndAUnit) {
  EXPECT_TRUE(recalls(asking("?", {"The Nile", "The Seine"}), "nile"));
  EXPECT_TRUE(recalls(asking("?", {"Bogotá", "Lima"}), "Bogota"));
  EXPECT_TRUE(recalls(asking("?", {"12 cm", "14 cm"}), "12"));
  EXPECT_TRUE(recalls(asking("?", {"0.5", "2"}), "1/2"));
  EXPECT_FALSE(recalls(asking("?", {"The Nile", "The Seine"}), "the"));
  EXPECT_FALSE(has(asking("How long?", {"12 cm", "12 m"}), Form::recall));
}

TEST(Judge, ProposesRightAndWrongAnswersAndMarksTheJudgement) {
  const std::vector questions{asking("?", {"yes", "no", "maybe"})};
  Random random(1);
  std::multiset<std::string> proposed;
  for (int time = 0; time < 200; ++time) {
    const Card card = to_judge(questions, {}, {}, random).value();
    const std::string answer = card.climb.value().answers.front();
    proposed.insert(answer);
    EXPECT_EQ(is_right(questions, card, {{0}, {}}, shipped().tuning.quiz), answer == "yes");
    EXPECT_EQ(is_right(questions, card, {{1}, {}}, shipped().tuning.quiz), answer != "yes");
  }
  EXPECT_NEAR(static_cast<double>(proposed.count("yes")), 100, 25);
  EXPECT_TRUE(proposed.contains("no") && proposed.contains("maybe"));
}

TEST(Judge, BorrowsAWrongAnswerForATypedQuestionAndNeverOneThatItAccepts) {
  const auto number = [](std::string key) {
    return Question{.kind = QuestionKind::number, .correct = {std::move(key)}};
  };
  const std::vector questions{number("0.5"), number("1/2"), number("7")};
  Random random(1);
  EXPECT_FALSE(to_judge(questions, {}, std::array{QuestionId{1}}, random));
  EXPECT_TRUE(to_judge(questions, {}, std::array{QuestionId{2}}, random));
}

TEST(Pair, NeedsEveryRowRightAndLeavesOutAQuestionWithTheSameAnswer) {
  const std::vector questions{asking("2 + 2", {"4", "5"}), asking("1 + 3", {"4", "2"}),
                              asking("3 + 3", {"6", "5"}), asking("4 + 4", {"8", "5"})};
  Random random(1);
  const Card card =
      to_pair(questions, {}, std::array{QuestionId{1}, QuestionId{2}, QuestionId{3}}, 3, random)
          .value();
  const Climb climb = card.climb.value();
  EXPECT_FALSE(card.shows(QuestionId{1}));
  Response given;
  for (const QuestionId row : climb.rows) {
    const auto key =
        std::ranges::find(climb.answers, questions[static_cast<std::size_t>(row)].correct.front());
    given.picked.push_back(static_cast<int>(key - climb.answers.begin()));
  }
  EXPECT_TRUE(is_right(questions, card, given, shipped().tuning.quiz));
  std::swap(given.picked[1], given.picked[2]);
  EXPECT_FALSE(is_right(questions, card, given, shipped().tuning.quiz));
  given.picked.resize(1);
  EXPECT_TRUE(check(questions, card, given));
  EXPECT_FALSE(is_right(questions, card, given, shipped().tuning.quiz));
  EXPECT_FALSE(check(questions, card, {{3}, {}}));
}

TEST(Pair, SortsStatementsIntoTrueAndFalse) {
  const auto statement = [](std::string text) {
    return Question{QuestionKind::true_false, std::move(text), {"True", "False"}, {"True"}};
  };
  const std::vector questions{statement("One"), asking("?", {"a", "b"}), statement("Two")};
  Random random(1);
  const Card card =
      to_pair(questions, {}, std::array{QuestionId{1}, QuestionId{2}}, 3, random).value();
  EXPECT_EQ(card.climb.value().rows.size(), 2);
  EXPECT_TRUE(is_right(questions, card, {{0, 0}, {}}, shipped().tuning.quiz));
}

}  // namespace
}  // namespace qi::test
