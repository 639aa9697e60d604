#include <algorithm>
#include <map>
#include <set>

#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

constexpr auto lava = "Name the hot liquid that flows from a volcano.";
constexpr auto chalk = "Name the soft white stone of cliffs.";
constexpr auto fossil = "Name a trace of ancient life.";
constexpr auto lava_line = "lava: the hot liquid that flows from a volcano\n";
constexpr auto chalk_line = "chalk: the soft white stone of cliffs\n";
constexpr auto terms =
    "fossil: a trace of ancient life\nore: a source of metal\ngem: a precious stone\n"
    "quarry: a pit for digging stone\ncrystal: a solid with flat faces\n";

// Writes this glossary. It gives the reply to a request that it knows, and says no to any other.
Chat setter(const std::string& glossary, std::map<std::string, ChatReply> replies = {}) {
  replies.insert({{lava, {"Lava | Sand; Clay; Slate"}},
                  {chalk, {"Chalk | Flint; Basalt; Coal"}},
                  {fossil, {"Fossil | Relic; Remains; Imprint"}},
                  {"Name a source of metal.", {"Ore"}},
                  {"Name a precious stone.", {"Gem"}}});
  return [=](const ChatRequest& request) -> Result<ChatReply> {
    if (request.system.contains("glossary")) return ChatReply{glossary};
    const std::string& asked = request.turns.back();
    const auto known = replies.find(asked.substr(asked.find('\n') + 1));
    ChatReply reply = known == replies.end() ? ChatReply{"No"} : known->second;
    reply.text = reply.text.substr(0, reply.text.find_first_of(request.stops));
    return reply;
  };
}

Chat rocks(std::map<std::string, ChatReply> replies = {}) {
  return setter(std::string(lava_line) + chalk_line + terms, std::move(replies));
}

std::string marking(const std::string& choice) {
  return ai_content().prompt("answer-mark", {{"question", lava}, {"choice", choice}});
}

std::set<std::string> choices_of(const DraftQuestion& draft) {
  return {draft.choices.begin(), draft.choices.end()};
}

TEST(Facts, EachWordIsAskedOnceAndTheSubjectItselfNever) {
  const auto drafts = drafts_of(
      {"Rocks", 9, 3}, setter(std::string("1. rock: the hard stuff of hills\n") + lava_line +
                                  "Lavas: the flows\n(Note: these are easy)\n" + chalk_line,
                              {{"Name the hard stuff of hills.", {"Rock | A1; B2; C3"}}}));
  ASSERT_EQ(drafts.size(), 2U);
  EXPECT_EQ(std::pair(drafts[0].text, drafts[0].correct),
            std::pair(std::string(lava), Texts{"Lava"}));
  EXPECT_EQ(drafts[1].explanation, "Chalk: the soft white stone of cliffs.");
}

TEST(Facts, TheModelAnswersWithoutSeeingTheGlossary) {
  const Chat scripted = rocks();
  std::string seen;
  drafts_of({"Rocks", 9, 1}, [&](const ChatRequest& request) {
    if (request.turns.back().ends_with(lava))
      seen = std::ranges::fold_left(request.turns, "", std::plus{});
    return scripted(request);
  });
  EXPECT_TRUE(seen.ends_with(lava));
  EXPECT_FALSE(seen.contains("lava"));
}

TEST(Facts, AKeyThatTheModelDoesNotGiveComesLastInDoubtAndUnexplained) {
  const auto drafts = drafts_of({"Rocks", 9, 2}, setter(std::string(lava_line) + chalk_line,
                                                        {{lava, {"Magma | Sand; Clay; Slate"}}}));
  ASSERT_EQ(drafts.size(), 2U);
  EXPECT_EQ(drafts[0].text, chalk);
  EXPECT_EQ(drafts[1].doubts, std::vector{Doubt::wrong_key});
  EXPECT_EQ(drafts[1].suggested, Texts{"Magma"});
  EXPECT_EQ(drafts[1].explanation, "");
}

TEST(Facts, AKeyThatTheModelOnlyGuessesIsUnsure) {
  const auto doubts = [](double belief) {
    const ChatReply reply{"Lava | Sand; Clay; Slate", {{"L", belief}, {"la", 0.1}, {"Mag", 0.3}}};
    return drafts_of({"Rocks", 9, 1}, setter(lava_line, {{lava, reply}})).at(0).doubts;
  };
  EXPECT_EQ(doubts(0.35), std::vector{Doubt::unsure});
  EXPECT_TRUE(doubts(0.45).empty());
}

TEST(Facts, AWrongChoiceThatIsAlsoRightGivesWayToAnotherOfTheGlossarysNames) {
  const auto drafts = drafts_of(
      {"Rocks", 9, 1}, rocks({{lava, {"Lava | Mud; Clay; Slate"}}, {marking("Mud"), {"Yes"}}}));
  EXPECT_EQ(choices_of(drafts.at(0)), (std::set<std::string>{"Lava", "Clay", "Slate", "Chalk"}));
}

TEST(Facts, AWrongChoiceThatOnlyRepeatsTheClueIsLeftOut) {
  const auto drafts =
      drafts_of({"Rocks", 9, 1}, rocks({{lava, {"Lava | Hot liquid; Clay; Slate"}}}));
  EXPECT_FALSE(choices_of(drafts.at(0)).contains("Hot liquid"));
}

TEST(Facts, ATermsChoicesAreOtherTermsThatTheModelDidNotThinkOf) {
  const ChatReply reply{"Fossil | Relic; Remains; Imprint", {{"F", 0.8}, {"Cry", 0.1}}};
  const auto drafts = drafts_of({"Rocks", 9, 1}, setter(terms, {{fossil, reply}}));
  EXPECT_EQ(choices_of(drafts.at(0)), (std::set<std::string>{"Fossil", "Ore", "Gem", "Quarry"}));
}

TEST(Facts, AQuestionThatManyAnswersFitIsDropped) {
  const auto drafts =
      drafts_of({"Rocks", 9, 1}, rocks({{marking("Sand"), {"Yes"}}, {marking("Clay"), {"Yes"}}}));
  EXPECT_EQ(drafts.at(0).text, chalk);
}

TEST(Facts, AClueThatDoesNotStandAloneOrNamesItsWordIsPassedOver) {
  for (const std::string clue : {"the stuff in these rocks", "the stuff in a lava lamp"}) {
    const Chat chat = setter("lava: " + clue + "\n" + chalk_line,
                             {{"Name " + clue + ".", {"Lava | Sand; Clay; Slate"}}});
    EXPECT_EQ(drafts_of({"Rocks", 9, 1}, chat).at(0).text, chalk);
  }
}

TEST(Facts, EveryThirdHasCluesForChoicesUnlessThePupilsAreYoung) {
  const DraftQuestion third = drafts_of({"Rocks", 9, 3}, rocks()).at(2);
  EXPECT_EQ(third.text, "Which best describes “fossil”?");
  EXPECT_EQ(third.correct, Texts{"A trace of ancient life"});
  EXPECT_EQ(drafts_of({"Rocks", 8, 3}, rocks()).at(2).text, fossil);
}

TEST(Facts, AModelThatRepeatsItselfIsToldWhatIsDoneOnceAndThenLeft) {
  const Chat scripted = setter(lava_line);
  Texts lists;
  drafts_of({"Rocks", 9, 2}, [&](const ChatRequest& request) {
    if (request.turns.back().starts_with("\"Rocks\",")) lists.push_back(request.turns.back());
    return scripted(request);
  });
  ASSERT_EQ(lists.size(), 3U);
  EXPECT_TRUE(lists[2].ends_with(R"(Keep to "Rocks", but give others than these: ["lava"])"));
}

TEST(Facts, AFirstListOfOnlyWhatTheTeacherHasIsFollowedByAnother) {
  const WriteQuestions task{
      .subject = "Rocks", .age = 9, .count = 1, .avoid = {{keyed_first("Hot?", {"Lava", "Ice"})}}};
  const auto drafts = drafts_of(task, [](const ChatRequest& request) {
    return setter(request.turns.back().contains("more words") ? chalk_line : lava_line)(request);
  });
  EXPECT_EQ(drafts.at(0).text, chalk);
}

TEST(Facts, WhatTheTeacherHasIsNotAskedAgainEitherWayRound) {
  for (const quiz::Question& had :
       {keyed_first("What is melted rock?", {"Lava", "Ice"}),
        keyed_first("Which best describes “Lava”?", {"Melted rock", "Frozen water"})}) {
    const WriteQuestions task{.subject = "Rocks", .age = 9, .count = 1, .avoid = {{had}}};
    EXPECT_EQ(drafts_of(task, rocks()).at(0).text, chalk);
  }
}

}  // namespace
}  // namespace qi::test
