#include <algorithm>
#include <map>
#include <set>

#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

constexpr auto lava = "What flows from a volcano?";
constexpr auto chalk = "Which soft white rock makes cliffs?";

// Plans these key words. It gives the reply to a request that it knows, and says no to any other.
Chat setter(const std::string& words, std::map<std::string, std::string> replies = {}) {
  replies.insert({{"Answer: lava", lava},
                  {lava, "Lava | Sand; Clay; Slate"},
                  {"Answer: chalk", chalk},
                  {chalk, "Chalk | Flint; Basalt; Coal"}});
  return [=](const ChatRequest& request) -> Result<ChatReply> {
    const std::string& asked = request.turns.back();
    if (asked.starts_with("Topic")) return ChatReply{words};
    return ChatReply{replies.contains(asked) ? replies.at(asked) : "No"};
  };
}

std::string marking(const std::string& choice) {
  return ai_content().prompt("answer-mark", {{"question", lava}, {"choice", choice}});
}

std::set<std::string> choices_of(const DraftQuestion& draft) {
  return {draft.choices.begin(), draft.choices.end()};
}

TEST(Facts, EachKeyWordIsAskedOnceAndTheSubjectItselfNever) {
  const auto drafts = drafts_of({"Rocks", 9, 3}, setter("rock; lava; Lavas; chalk",
                                                        {{"Answer: rock", "What is stone?"},
                                                         {"What is stone?", "Rock | A1; B2; C3"}}));
  ASSERT_EQ(drafts.size(), 2U);
  EXPECT_EQ(drafts[0].correct, Texts{"Lava"});
  EXPECT_EQ(drafts[1].correct, Texts{"Chalk"});
}

TEST(Facts, TheModelAnswersWithoutSeeingThePlan) {
  const Chat scripted = setter("lava; chalk");
  std::string seen;
  drafts_of({"Rocks", 9, 1}, [&](const ChatRequest& request) {
    if (request.turns.back() == lava) seen = std::ranges::fold_left(request.turns, "", std::plus{});
    return scripted(request);
  });
  EXPECT_TRUE(seen.ends_with(lava));
  EXPECT_FALSE(seen.contains("lava"));
}

TEST(Facts, AKeyThatTheModelDoesNotGiveComesLastInDoubtAndUnexplained) {
  const auto drafts =
      drafts_of({"Rocks", 9, 2}, setter("lava; chalk", {{lava, "Magma | Sand; Clay; Slate"}}));
  ASSERT_EQ(drafts.size(), 2U);
  EXPECT_EQ(drafts[0].text, chalk);
  EXPECT_EQ(drafts[1].doubts, std::vector{Doubt::wrong_key});
  EXPECT_EQ(drafts[1].suggested, Texts{"Magma"});
  EXPECT_EQ(drafts[1].explanation, "");
}

TEST(Facts, AWrongChoiceThatIsAlsoRightGivesWayToAnotherKeyWord) {
  const auto drafts = drafts_of(
      {"Rocks", 9, 1},
      setter("lava; chalk", {{lava, "Lava | Mud; Clay; Slate"}, {marking("Mud"), "Yes"}}));
  EXPECT_EQ(choices_of(drafts.at(0)), (std::set<std::string>{"Lava", "Clay", "Slate", "Chalk"}));
}

TEST(Facts, AQuestionThatManyAnswersFitIsDropped) {
  const auto drafts = drafts_of(
      {"Rocks", 9, 1},
      setter("lava; chalk; gems; ore", {{marking("Sand"), "Yes"}, {marking("Clay"), "Yes"}}));
  EXPECT_EQ(drafts.at(0).text, chalk);
}

TEST(Facts, AQuestionThatDoesNotStandAloneOrNamesItsKeyIsPassedOver) {
  for (const std::string text : {"What are these made of?", "What is in a lava lamp?"}) {
    const Chat chat =
        setter("lava; chalk", {{"Answer: lava", text}, {text, "Lava | Sand; Clay; Slate"}});
    EXPECT_EQ(drafts_of({"Rocks", 9, 1}, chat).at(0).text, chalk);
  }
}

TEST(Facts, AnExplanationIsASentenceAndNeverAListOfAnswers) {
  const auto explained = [](const std::string& reply) {
    const std::string why = std::string(lava) + "\nWhy Lava? One short sentence.";
    return drafts_of({"Rocks", 9, 1}, setter("lava", {{why, reply}})).at(0).explanation;
  };
  EXPECT_EQ(explained("It is melted rock."), "It is melted rock.");
  EXPECT_EQ(explained("Lava; Magma; Ash; Steam"), "");
  EXPECT_EQ(explained("Lava"), "");
}

TEST(Facts, ALaterListIsAskedToKeepToTheSubject) {
  const Chat scripted = setter("lava");
  Texts lists;
  drafts_of({"Rocks", 9, 2}, [&](const ChatRequest& request) {
    if (request.turns.back().contains("lava\"")) lists.push_back(request.turns.back());
    return scripted(request);
  });
  EXPECT_TRUE(lists.at(0).ends_with(R"(Keep to "Rocks", but give others than these: ["lava"])"));
}

TEST(Facts, WhatTheTeacherHasIsNotAskedAgain) {
  const WriteQuestions task{.subject = "Rocks",
                            .age = 9,
                            .count = 1,
                            .avoid = {{keyed_first("What is melted rock?", {"Lava", "Ice"})}}};
  EXPECT_EQ(drafts_of(task, setter("lava; chalk")).at(0).text, chalk);
}

}  // namespace
}  // namespace qi::test
