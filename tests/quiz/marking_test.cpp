#include "quiz/marking.hpp"

#include <gtest/gtest.h>

#include "quiz/reading.hpp"
#include "quiz/reward.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::quiz;
using namespace std::chrono_literals;

bool accepts(QuestionKind kind, const std::string& key, const std::string& typed) {
  return is_right({.kind = kind, .correct = {key}}, {.typed = typed});
}

TEST(Marking, ANumberIsRightUpToTheVeryEdgeOfItsTolerance) {
  const Question question{.kind = QuestionKind::number, .correct = {"0.3"}, .tolerance = "0,1"};
  for (const char* near : {"0.2", "0,4", "0.3"})
    EXPECT_TRUE(is_right(question, {.typed = near})) << near;
  for (const char* far : {"0.1999", "0.4001", "-0.3"})
    EXPECT_FALSE(is_right(question, {.typed = far})) << far;
}

TEST(Marking, AChoiceTakesAnyKeyAndAMultiNeedsExactlyAll) {
  Question question{.choices = {"2", "3", "4"}, .correct = {"2", "4"}};
  EXPECT_TRUE(is_right(question, {{2}}));
  EXPECT_FALSE(is_right(question, {{1}}));
  question.kind = QuestionKind::multi;
  EXPECT_TRUE(is_right(question, {{2, 0}}));
  EXPECT_FALSE(is_right(question, {{0}}));
  EXPECT_FALSE(is_right(question, {{0, 1, 2}}));
}

TEST(Marking, TypedTextIgnoresCaseSpacingUnicodeFormAndDecimalComma) {
  constexpr auto text = QuestionKind::text;
  EXPECT_TRUE(accepts(text, "New York", "  new\u00a0 YORK "));
  EXPECT_TRUE(accepts(text, "caf\u00e9", "CAFE\u0301"));
  EXPECT_TRUE(accepts(text, "Straße", "STRASSE"));
  EXPECT_TRUE(accepts(text, "l'eau", "l’eau"));
  EXPECT_TRUE(accepts(text, "3.5 cm", "３,5 cm"));
  EXPECT_FALSE(accepts(text, "café", "cafe")) << "Accents count.";
  EXPECT_FALSE(accepts(text, "a part", "apart"));
}

TEST(Marking, AQuestionCanSayThatAccentsDoNotCount) {
  const Question question{.kind = QuestionKind::text, .correct = {"Café"}, .ignore_accents = true};
  EXPECT_TRUE(quiz::is_right(question, {.typed = "cafe"}));
  EXPECT_FALSE(quiz::is_right(question, {.typed = "caf"}));
}

TEST(Marking, ANumberIsRightHoweverItIsWritten) {
  for (const char* typed :
       {"1234.5", "1234,5", "1,234.50", "1.234,5", "1 234,5", "+1234.5", "١٢٣٤٫٥"}) {
    EXPECT_TRUE(accepts(QuestionKind::number, "1234.5", typed)) << typed;
  }
  EXPECT_TRUE(accepts(QuestionKind::number, "-0.5", "−,5"));
  for (const char* typed : {"12345", "12,34,5", "1234.5x", "-1234.5", "1234.5.0", ".", "nan"}) {
    EXPECT_FALSE(accepts(QuestionKind::number, "1234.5", typed)) << typed;
  }
  EXPECT_FALSE(accepts(QuestionKind::number, "35", "3,5"));
}

TEST(Marking, AResponseMustFitItsQuestion) {
  const Question choice{.choices = {"a", "b"}, .correct = {"a"}};
  for (const Response& response : std::vector<Response>{{}, {{2}}, {{-1}}, {{0, 1}}, {{0}, "a"}}) {
    EXPECT_FALSE(check(choice, response));
  }
  const Question typed{.kind = QuestionKind::text, .correct = {"a"}};
  EXPECT_FALSE(check(typed, {{0}}));
  EXPECT_FALSE(check(typed, {.typed = std::string(301, 'a')}));
  EXPECT_TRUE(check(typed, {.typed = "b"}));
}

using Rewards = std::vector<std::optional<Reward>>;
constexpr std::optional<Reward> none;
using enum Reward;

TEST(Rewards, NormalGoesByStreak) {
  Rewards rewards;
  for (int streak = 0; streak <= 6; ++streak)
    rewards.push_back(reward_for_streak(streak, shipped().tuning.quiz));
  EXPECT_EQ(rewards, (Rewards{none, small, small, medium, medium, big, big}));
}

TEST(Rewards, BuzzGoesByTheShareOfTheLimit) {
  EXPECT_EQ(reward_for_buzz(4500ms, 30s, shipped().tuning.quiz), big);
  EXPECT_EQ(reward_for_buzz(4501ms, 30s, shipped().tuning.quiz), medium);
  EXPECT_EQ(reward_for_buzz(9000ms, 30s, shipped().tuning.quiz), medium);
  EXPECT_EQ(reward_for_buzz(9001ms, 30s, shipped().tuning.quiz), small);
}

TEST(Rewards, TimeRushGoesByScore) {
  Rewards rewards;
  for (int score = -1; score <= 5; ++score)
    rewards.push_back(reward_for_score(score, shipped().tuning.quiz));
  EXPECT_EQ(rewards, (Rewards{none, none, small, small, medium, big, big}));
}

TEST(Reading, CountsWordsInScriptsWithoutSpaces) {
  EXPECT_EQ(reading_time({.text = "Which one is it?", .choices = {"this", "that"}},
                         shipped().tuning.quiz),
            3s);
  EXPECT_GE(reading_time({.text = "世界上最高的山是哪一座山"}, shipped().tuning.quiz), 2s);
}

}  // namespace
}  // namespace qi::test
