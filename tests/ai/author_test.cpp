#include "ai/language/author.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <format>
#include <set>

#include "ai/language/solver.hpp"
#include "support/writing.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;
using quiz::Question;
using quiz::QuestionKind;
using Texts = std::vector<std::string>;

// Picks the choice "right" or "Yes" wherever it is, and otherwise always A.
ChatReply pick(const ChatRequest& request) {
  const std::string& asked = request.turns.back();
  const std::size_t at = std::min(asked.find(". right"), asked.find(". Yes"));
  return {at == std::string::npos ? "A" : asked.substr(at - 1, 1), {}};
}

// Writes these replies in turn, and then the last for ever.
Chat model(Texts replies) {
  return [replies, next = std::size_t{0}](const ChatRequest& request) mutable -> Result<ChatReply> {
    if (request.with_odds) return pick(request);
    return ChatReply{replies[std::min(next++, replies.size() - 1)], {}};
  };
}

std::string written(const std::string& topic, const char* key = "right",
                    const char* other = "other") {
  return std::format(R"({{"quote":"{0} is a word","fact":"So.","question":"What about {0}?",)"
                     R"("answer":"{1}","wrong":["{2}","two","three"]}})",
                     topic, key, other);
}

// With only a subject to go on, the writer works in another way.
std::vector<DraftQuestion> write(WriteQuestions task, const Chat& chat) {
  task.item = "pencil";
  return drafts_of(task, chat);
}

Verdict judge(const Question& question, const Chat& chat) {
  return Solver(chat, ai_content()).judge(question).value();
}

TEST(Author, DoesNotShowTheModelItsFaultyQuestionAgain) {
  const Chat scripted =
      model({written("owls"), written("bats", "a key far longer than the rest"), written("newts")});
  std::string seen;
  const auto drafts = write({"Words", 10, 2}, [&](const ChatRequest& request) {
    if (!request.with_odds) seen = std::ranges::fold_left(request.turns, "", std::plus{});
    return scripted(request);
  });
  EXPECT_EQ(drafts.at(1).text, "What about newts?");
  EXPECT_TRUE(seen.contains("owls"));
  EXPECT_FALSE(seen.contains("bats"));
}

TEST(Author, ReplacesAQuestionAboutSomethingThatPupilsCannotSee) {
  const auto drafts = write({"Words", 10, 1}, model({written("this"), written("thistles")}));
  EXPECT_EQ(drafts.at(0).text, "What about thistles?");
}

TEST(Author, TakesOffALetterOrAFullStopThatWouldMarkAChoice) {
  const auto drafts = write({"Words", 10, 1}, model({written("owls", "A) right.", "U.S.")}));
  EXPECT_EQ(drafts.at(0).correct, Texts{"right"});
  EXPECT_TRUE(std::ranges::contains(drafts.at(0).choices, "U.S."));
}

TEST(Author, WhatIsStillDoubtedComesLastWithItsReason) {
  const auto drafts =
      write({"Art", 9, 2}, model({written("owls", "other", "right"), written("bats")}));
  ASSERT_EQ(drafts.size(), 2U);
  EXPECT_EQ(drafts[0].text, "What about bats?");
  EXPECT_TRUE(drafts[0].doubts.empty());
  EXPECT_EQ(drafts[1].doubts, std::vector{Doubt::wrong_key});
  EXPECT_EQ(drafts[1].suggested, Texts{"right"});
}

TEST(Author, NeverShowsARepeatOrAQuestionWhoseKeyIsAlsoWrong) {
  const WriteQuestions task{.subject = "Art",
                            .age = 9,
                            .count = 3,
                            .avoid = {{keyed_first("What about owls?", {"right"})}}};
  const auto drafts =
      write(task, model({written("owls"), written("eels", "right", "Right"), written("bats")}));
  ASSERT_EQ(drafts.size(), 1U);
  EXPECT_EQ(drafts[0].text, "What about bats?");
}

TEST(Author, AQuoteThatIsNotInTheMaterialIsADoubt) {
  const WriteQuestions task{.subject = "Art", .age = 9, .count = 2, .material = "Bats is a word."};
  const auto drafts = write(task, model({written("owls"), written("bats")}));
  EXPECT_EQ(drafts.at(0).quote, "Bats is a word.");
  EXPECT_EQ(drafts.at(1).doubts, std::vector{Doubt::no_quote});
}

TEST(Author, ShufflesTheKeyIntoEveryPlace) {
  Texts replies;
  for (char letter = 'a'; letter <= 'z'; ++letter)
    replies.push_back(written(std::string(3, letter)));
  std::set<std::ptrdiff_t> places;
  for (const DraftQuestion& draft : write({"Art", 9, 26}, model(replies))) {
    places.insert(std::ranges::find(draft.choices, "right") - draft.choices.begin());
  }
  EXPECT_EQ(places, (std::set<std::ptrdiff_t>{0, 1, 2, 3}));
}

TEST(Solver, AsksTheSameWhateverTheKey) {
  const auto prompts = [](const std::string& key) {
    Texts asked;
    judge({.text = "Which?", .choices = {"w", "x", "y", "z"}, .correct = {key}, .explanation = key},
          [&](const ChatRequest& request) -> Result<ChatReply> {
            asked.push_back(request.turns.back());
            return pick(request);
          });
    return asked;
  };
  EXPECT_EQ(prompts("w"), prompts("z"));
  EXPECT_EQ(prompts("w").size(), 4U);
}

TEST(Solver, AModelThatAlwaysSaysADoesNotPassAKeyInThatPlace) {
  EXPECT_EQ(judge(keyed_first("Which?", {"w", "x", "y", "z"}), model({})).doubt, Doubt::unsure);
}

TEST(Solver, ArithmeticOverrulesTheModel) {
  const Chat silent = [](const ChatRequest&) -> Result<ChatReply> {
    return refuse(Cause::no_model, "");
  };
  EXPECT_EQ(judge(keyed_first("What is 7 × 8?", {"56", "54"}), silent).doubt, std::nullopt);
  EXPECT_EQ(judge(keyed_first("What is 7 × 8?", {"55", "54"}), silent).doubt, Doubt::wrong_key);
  const Question problem =
      keyed_first("3 bags hold 4 pears each. How many in all?", {"7 pears", "12 pears"});
  EXPECT_EQ(judge(problem, model({R"({"reply":"3 * 4"})"})).suggested, Texts{"12 pears"});
}

TEST(Solver, ChecksTypedAndMultiSelectQuestions) {
  const Question typed{.kind = QuestionKind::text, .text = "Which river?", .correct = {"Nile"}};
  EXPECT_EQ(judge(typed, model({R"({"reply":"the NILE"})"})).doubt, std::nullopt);
  EXPECT_EQ(judge(typed, model({R"({"reply":"right"})"})).doubt, Doubt::wrong_key);
  const Question multi{QuestionKind::multi, "Which?", {"w", "x"}, {"w"}, ""};
  EXPECT_EQ(judge(multi, model({})).suggested, (Texts{"w", "x"}));
}

}  // namespace
}  // namespace qi::test
