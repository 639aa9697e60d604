#include "ai/language/vocabulary.hpp"

#include <algorithm>

#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

Chat translator(const std::string& listed, const std::string& translated_back) {
  return [=](const ChatRequest& request) -> Result<ChatReply> {
    return ChatReply{request.turns.back().starts_with("Theme") ? listed : translated_back};
  };
}

const Chat food = translator(
    "1. the bread = le pain\nthe jam = la jamette\nthe pizza = la pizza\nthe milk = le lait\n"
    "the egg = l'œuf\nthe apple = la pomme",
    "le pain = bread\nla jamette = the leg\nla pizza = the pizza\nle lait = the milk\n"
    "l'œuf = the egg\nla pomme = the apple");

TEST(Vocabulary, OnlyPairsThatTranslateBackAndDifferAreAskedOrOffered) {
  const auto drafts = drafts_of({"French vocabulary for food", 12, 6}, food);
  ASSERT_EQ(drafts.size(), 4U);
  Texts choices = drafts[0].choices;
  std::ranges::sort(choices);
  EXPECT_EQ(choices, (Texts{"l'œuf", "la pomme", "le lait", "le pain"}));
}

TEST(Vocabulary, IsAskedEachWayByTurns) {
  const auto drafts = drafts_of({"French words", 12, 2}, food);
  EXPECT_EQ(drafts.at(0).text, "What is the French for “the bread”?");
  EXPECT_EQ(drafts.at(0).correct, Texts{"le pain"});
  EXPECT_EQ(drafts.at(1).text, "What does the French “le lait” mean?");
  EXPECT_EQ(drafts.at(1).correct, Texts{"the milk"});
}

TEST(Vocabulary, ALanguagesNameAloneDoesNotMakeAWordLesson) {
  const Chat historian = [](const ChatRequest& request) -> Result<ChatReply> {
    const std::string& asked = request.turns.back();
    return ChatReply{asked.substr(asked.find(". History") - 1, 1)};
  };
  const auto lesson = [&](const std::string& subject) {
    return word_lesson_in({subject, 12, 1}, historian, ai_content()).value();
  };
  EXPECT_FALSE(lesson("The French Revolution"));
  EXPECT_FALSE(lesson("English vocabulary"));
  EXPECT_EQ(lesson("German").value().foreign, "de");
  EXPECT_EQ(lesson("Vocabulario de inglés").value().own->tag, "es");
}

}  // namespace
}  // namespace qi::test
