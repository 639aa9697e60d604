#include "ai/language/grammar.hpp"

#include <ranges>
#include <set>

#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

std::multiset<std::string> tables_named(const WriteQuestions& task) {
  std::multiset<std::string> names;
  for (const GrammarTable* table : tables_for(task, ai_content())) names.insert(table->names[0]);
  return names;
}

TEST(Grammar, TablesAreKnownByTheNamesThatTeachersUse) {
  using Names = std::multiset<std::string>;
  EXPECT_EQ(tables_named({"Year 4 adjectives and adverbs", 9}), (Names{"adjectives", "adverbs"}));
  EXPECT_EQ(tables_named({"Irregular past tense verbs", 8}), Names{"past tense"});
  EXPECT_EQ(tables_named({"Grammar: plurals", 8}), Names{"plurals"});
  EXPECT_EQ(tables_named({.subject = "Imparfait", .age = 9, .language = "English"}),
            Names{"l’imparfait"});
}

TEST(Grammar, AWideNameLeavesOutWhatIsTaughtLater) {
  EXPECT_FALSE(tables_named({"Grammar", 7}).contains("active and passive"));
  EXPECT_TRUE(tables_named({"Grammar", 11}).contains("active and passive"));
  EXPECT_TRUE(tables_named({"Passive voice", 7}).contains("active and passive"));
}

TEST(Grammar, ASubjectThatSaysMoreOrIsWantedInAnotherLanguageIsLeftToTheModel) {
  for (const char* subject :
       {"The history of spelling", "Latin nouns", "French vocabulary", "Capital cities", "Year 4"})
    EXPECT_TRUE(tables_named({subject, 10}).empty()) << subject;
  EXPECT_TRUE(tables_named({.subject = "Nouns", .age = 8, .language = "Spanish"}).empty());
}

TEST(Grammar, EveryRowOfEveryTableIsAQuestionThatCanBePlayed) {
  for (const GrammarTable& table : ai_content().grammar | std::views::values | std::views::join) {
    SCOPED_TRACE(table.names.front());
    std::vector<DraftQuestion> drafts;
    Random random(1);
    write_grammar({"", 9, static_cast<int>(table.rows.size())}, {&table}, ai_content(), random,
                  keep_in(drafts));
    EXPECT_EQ(drafts.size(), table.rows.size());
    for (const quiz::Question& question : questions_of(table, random)) {
      EXPECT_TRUE(quiz::check(question)) << question.text;
      EXPECT_EQ(question.choices.size(), 4U) << question.text;
      EXPECT_FALSE((question.text + question.explanation).contains('{')) << question.text;
    }
  }
}

}  // namespace
}  // namespace qi::test
