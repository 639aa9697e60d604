#include "ai/language/skills.hpp"

#include <set>

#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

Texts drills_of(const std::string& subject, int age = 10) {
  Texts names;
  for (const auto& recipe : drills_for({subject, age, 1}, ai_content()))
    names.push_back(recipe.drill);
  return names;
}

TEST(Skills, AreKnownByTheNamesThatTeachersUse) {
  EXPECT_EQ(drills_of("adding fractions"), Texts{"fraction-arithmetic"});
  EXPECT_EQ(drills_of("BIDMAS revision"), Texts{"order-of-operations"});
  EXPECT_EQ(drills_of("Addition and subtraction", 7), (Texts{"addition", "subtraction"}));
  EXPECT_EQ(drills_of("Sumas", 7), Texts{"addition"});
}

TEST(Skills, ASubjectThatSaysMoreThanADrillDoesIsLeftToTheModel) {
  for (const char* subject : {"The history of fractions", "Time travel", "Cell division",
                              "Powers of the president", "Area and rivers", "Year 4"}) {
    EXPECT_EQ(drills_of(subject), Texts{}) << subject;
  }
  const WriteQuestions task{.subject = "Addition", .age = 7, .count = 1, .item = "apple"};
  EXPECT_TRUE(drills_for(task, ai_content()).empty());
}

TEST(Skills, TheSubjectChoosesOptionsButItsSchoolYearDoesNot) {
  const auto recipes = drills_for({"Year 4 times tables: 3 and 8", 8, 1}, ai_content());
  ASSERT_EQ(recipes.at(0).options.size(), 1U);
  EXPECT_EQ(recipes[0].options.begin()->second, (Texts{"3", "8"}));
}

TEST(Skills, EveryDrillIsFoundByItsTitleInEachLanguage) {
  for (const Phrasebook& book : ai_content().phrasebooks) {
    const drills::Language language = drills::language_of(book.tag).value();
    for (const drills::Drill& drill : drills::all_drills()) {
      const WriteQuestions task{.subject = std::string(drill.title.in(language)),
                                .age = drill.ages.front(),
                                .language = book.tag};
      EXPECT_TRUE(std::ranges::any_of(drills_for(task, ai_content()), [&](const auto& recipe) {
        return recipe.drill == drill.name && recipe.language == language;
      })) << task.subject;
    }
  }
}

TEST(Skills, MoreQuestionsRepeatNoneThatTheTeacherHas) {
  WriteQuestions task{"Times tables", 8, 10};
  task.avoid.emplace();
  std::set<std::string> texts;
  for (int turn = 0; turn < 2; ++turn) {
    std::vector<DraftQuestion> drafts;
    Random same(1);
    ASSERT_TRUE(
        write_drills(task, drills_for(task, ai_content()), ai_content(), same, keep_in(drafts)));
    for (const DraftQuestion& draft : drafts) {
      texts.insert(draft.text);
      task.avoid->push_back(keyed_first(draft.text, draft.correct));
    }
  }
  EXPECT_EQ(texts.size(), 20U);
}

}  // namespace
}  // namespace qi::test
