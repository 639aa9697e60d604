#include "drills/drill.hpp"

#include <gtest/gtest.h>

#include <array>
#include <utility>

#include "core/id.hpp"
#include "drills/drawing.hpp"
#include "quiz/form.hpp"
#include "quiz/identity.hpp"
#include "quiz/marking.hpp"
#include "sets/library/set.hpp"
#include "support/shipped.hpp"

// tests/server/drills.test.ts works out the keys a second way.
namespace qi::test {
namespace {

using namespace qi::drills;
using quiz::Question;

std::vector<Question> made(const Recipe& recipe, std::size_t count = 20) {
  return make_questions(recipe, count, 1).value();
}

std::vector<Recipe> every_recipe() {
  std::vector<Recipe> recipes;
  for (const Drill& drill : all_drills()) {
    for (int level = 1; level <= drill.levels(); ++level) {
      for (const Language language : ids<Language>(4))
        recipes.push_back({std::string(drill.name), level, language});
    }
  }
  return recipes;
}

bool is_recalled(const Question& question, const std::string& typed) {
  return is_right({&question, 1}, to_recall(question, {}), {.typed = typed}, shipped().tuning.quiz);
}

TEST(Drills, EveryQuestionCanBePlayedAndItsKeyIsMarkedRightOnAnyDevice) {
  for (const Recipe& recipe : every_recipe()) {
    for (const Question& question : made(recipe)) {
      SCOPED_TRACE(question.text);
      ASSERT_EQ(sets::finished(question).value(), question);
      ASSERT_FALSE(question.explanation.empty());
      const std::string& key = question.correct.front();
      for (const auto thousands : ids<quiz::Thousands>(3)) {
        ASSERT_TRUE(!question.choices.empty() || is_right(question, {{}, key, thousands})) << key;
      }
    }
  }
}

TEST(Drills, FromMemoryAKeyIsRightWithoutItsUnitAndNoWrongChoiceIs) {
  for (const Recipe& recipe : every_recipe()) {
    for (const Question& question : made(recipe, 10)) {
      if (!forms_of(question, shipped().tuning.quiz).back()) continue;
      for (std::string choice : question.choices) {
        const bool right = choice == question.correct.front();
        ASSERT_EQ(is_recalled(question, choice), right) << question.text << choice;
        if (choice.starts_with("−")) choice.replace(0, 3, "-");
        std::erase_if(choice,
                      [](char sign) { return !std::string_view("-.,0123456789").contains(sign); });
        ASSERT_EQ(is_recalled(question, choice), right) << question.text << choice;
      }
    }
  }
}

TEST(Drills, ATimeIsNeverTypedFromMemoryNorADrawingPaired) {
  for (const Language language : ids<Language>(4)) {
    for (const Question& question : made({"telling-the-time", 3, language})) {
      EXPECT_EQ(forms_of(question, shipped().tuning.quiz), (quiz::Forms{true, true, false, false}));
    }
  }
}

TEST(Drills, AQuestionWithOtherRightAnswersIsOnlyEverJudged) {
  for (const Language language : ids<Language>(4)) {
    for (const std::string drill : {"factors-and-primes", "angles"}) {
      for (const Question& question : made({drill, 1, language})) {
        EXPECT_EQ(forms_of(question, shipped().tuning.quiz),
                  (quiz::Forms{true, true, false, false}))
            << question.text;
      }
    }
  }
}

TEST(Drills, EqualFractionsAreNeverPairedTogether) {
  const auto sum = [](const std::string& text, const std::string& key) {
    return Question{.text = text, .choices = {key, "9"}, .correct = {key}};
  };
  const std::vector questions{sum("a", R"(\(\dfrac{2}{4}\))"), sum("b", R"(\(\dfrac{1}{2}\))"),
                              sum("c", "0.5")};
  Random random(1);
  EXPECT_FALSE(
      to_pair(questions, {}, std::array{quiz::QuestionId{1}, quiz::QuestionId{2}}, 3, random));
}

TEST(Drills, ADivisionIsNoAnswerToItself) {
  Question question{
      .kind = quiz::QuestionKind::number, .text = "What is 56 ÷ 7?", .correct = {"8"}};
  EXPECT_FALSE(is_right(question, {.typed = "56/7"}));
  question = {.text = question.text, .choices = {"8", "9"}, .correct = {"8"}};
  EXPECT_FALSE(is_recalled(question, "56 ÷ 7"));
  question = {
      .kind = quiz::QuestionKind::number, .text = "Write 3 ÷ 4 as a fraction.", .correct = {"3/4"}};
  EXPECT_TRUE(is_right(question, {.typed = "3/4"}));
}

TEST(Drills, ClocksAreDifferentQuestions) {
  const std::vector<Question> clocks = made({"telling-the-time", 1}, 100);
  ASSERT_EQ(clocks.size(), 24);
  Question other = clocks[0];
  other.picture = clocks[1].picture;
  EXPECT_FALSE(is_same(clocks[0], other));
}

TEST(Drills, AnAgeHasTheLastLevelThatItHasReached) {
  const Drill& drill = *find_drill("equations").value();
  EXPECT_EQ(drill.level_for(5), 1);
  EXPECT_EQ(drill.level_for(12), 2);
  EXPECT_EQ(drill.level_for(14), 3);
  EXPECT_EQ(drill.level_for(18), 4);
  EXPECT_EQ(language_of("fr-CA"), Language::fr);
  EXPECT_EQ(language_of("Spanish"), Language::es);
}

// Windows and macOS must give this too. A deliberate change to a drill changes it.
TEST(Drills, ASeedGivesTheSameQuestionsOnEverySystem) {
  std::uint64_t hash = 0;
  for (const Recipe& recipe : every_recipe()) {
    for (const Question& question : made(recipe, 5)) {
      for (const unsigned char byte : wording_of(question) + question.explanation)
        hash = (hash * 131) + byte;
    }
  }
  EXPECT_EQ(hash, 61983698933199423U);
}

TEST(Drawings, AStoredIdKeepsItsMeaningAndNoOtherIdHasOne) {
  const std::string id = drawn(Figure::number_line, {-20, 5, 10, 3}, "").id;
  EXPECT_EQ(id, "a32dcc8635eb48ebb29a899d39877d12");
  EXPECT_EQ(drawing_of(id).value().values, (Values{-20, 5, 10, 3}));
  EXPECT_EQ(std::to_underlying(Figure::polygon), 14);
  EXPECT_FALSE(drawing_of(id.substr(0, 31) + (id.back() == '0' ? "1" : "0")));
  EXPECT_FALSE(drawing_of(std::string(32, 'x')));
  EXPECT_FALSE(drawing_of(""));
}

TEST(Drawings, AnyValuesGiveASmallPicture) {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    Drawing drawing{static_cast<Figure>(round % 15)};
    for (int& value : drawing.values) value = random.pick(std::array{-1024, -1, 0, 1, 180, 3071});
    ASSERT_LT(svg_of(drawing).size(), 20'000);
  }
}

}  // namespace
}  // namespace qi::test
