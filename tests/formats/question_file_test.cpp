#include "formats/content/question_file.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/shipped.hpp"

namespace qi::test {
namespace {

using quiz::Question;
using quiz::QuestionKind;

std::vector<Question> read(const std::string& bytes) {
  return formats::read_question_file(bytes).value().questions;
}

std::string fault(const std::string& bytes) {
  return formats::read_question_file(bytes).error().message.english();
}

TEST(QuestionFile, AQuestionMayIgnoreAccents) {
  const std::string start = R"([{"kind":"text","text":"?","correct":"é","Ignore accents":)";
  EXPECT_EQ(read(start + "true}]")[0].ignore_accents, true);
  EXPECT_EQ(read(start + "false}]")[0].ignore_accents, std::nullopt);
  EXPECT_TRUE(fault(start + R"("some"}])").contains("true or false"));
}

TEST(QuestionFile, ReadsTheSameHoweverItIsShapedTypedOrSaved) {
  const std::vector<Question> expected{
      {.text = "Où?", .choices = {"Paris", "2"}, .correct = {"Paris"}}};
  const std::string clean =
      R"({"kind":"choice","text":"Où?","choices":["Paris","2"],"correct":["Paris"]})";
  const std::u16string wide =
      u"\ufeff[{\"text\":\"Où?\",\"choices\":[\"Paris\",2],\"correct\":\"Paris\"}]";
  for (const std::string& file : {
           R"({"questions":[)" + clean + "]}",
           "\xef\xbb\xbf[\r\n// Week one\r\n" + clean + "\r\n]",
           std::string(reinterpret_cast<const char*>(wide.data()), wide.size() * 2),
           std::string(
               R"([{"Kind":"CHOICE"," Text":" Où? ","Choices":["Paris ",2],"Correct":"paris"}])"),
           std::string(
               R"([{"question":"Où?","choiceA":"Paris","choiceB":2,"choiceC":"","answer":"a"}])"),
       }) {
    EXPECT_EQ(read(file), expected) << file;
  }
}

TEST(QuestionFile, ReadsEveryKind) {
  EXPECT_EQ(
      read(R"([{"kind":"true-false","text":"?","correct":false,"explanation":"So."},
                     {"kind":"multi","text":"?","choices":["a","b","c"],"correct":["a","c"]},
                     {"kind":"text","text":"?","choices":[],"correct":["a","b"]},
                     {"kind":"number","text":"?","correct":2.5}])"),
      (std::vector<Question>{{QuestionKind::true_false, "?", {"True", "False"}, {"False"}, "So."},
                             {QuestionKind::multi, "?", {"a", "b", "c"}, {"a", "c"}},
                             {QuestionKind::text, "?", {}, {"a", "b"}},
                             {QuestionKind::number, "?", {}, {"2.5"}}}));
}

TEST(QuestionFile, IsRefusedWithTheQuestionAndItsFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(7)", "must be an object"},
      {R"({"choices":["a","b"],"correct":["a"]})", "no \"text\""},
      {R"({"text":"?","choices":["a"],"correct":["a"]})", "2 to 8 choices"},
      {R"({"text":"?","choices":["a",""],"correct":["a"]})", "is empty"},
      {R"({"text":"?","choices":["a","b"]})", "no right answer"},
      {R"({"text":"?","choices":["a","b"],"correct":["c"]})", "\"c\" is not one of its choices"},
      {R"({"text":"?","choices":["a","b"],"correct":["a","b"]})", "\"kind\" must be"},
      {R"({"kind":"essay","text":"?","correct":["a"]})", "\"kind\" must be"},
      {R"({"kind":"number","text":"?","correct":["ten"]})", "not a number"},
      {R"({"kind":"number","text":"?","correct":["1,500"]})", "thousands or decimals"},
      {R"({"question":"?","choiceA":"a","choiceB":"b","answer":"C"})",
       "letter of one of its choices"},
      {R"({"kind":"text","correct":"a","text":")" + std::string(1001, 'x') + "\"}",
       "longer than 1000"}};
  for (const auto& [question, expected] : cases) {
    const std::string message =
        fault(R"([{"kind":"text","text":"?","correct":"a"},)" + question + "]");
    EXPECT_TRUE(message.starts_with("Question 2 ") && message.contains(expected)) << message;
  }
}

TEST(QuestionFile, IsRefusedWithTheCauseIfItCannotBeReadAtAll) {
  EXPECT_TRUE(fault("[\n{\"text\" \"?\"}]").contains("line 2"));
  EXPECT_TRUE(fault("[{\"text\":\"O\xf9?\"}]").contains("UTF-8"));
  EXPECT_TRUE(fault("```json\n[]\n```").contains("must begin with"));
  EXPECT_TRUE(fault("[]").contains("no questions"));
  EXPECT_TRUE(fault("{}").contains("\"questions\""));
  std::string many = "[0";
  for (int more = 0; more < 10'000; ++more) many += ",0";
  EXPECT_TRUE(fault(many + "]").contains("10000 questions at most"));
}

TEST(ShippedSets, EachHoldSixtyDifferentQuestionsWithExplanations) {
  EXPECT_GE(shipped().sets.size(), 3);
  for (const auto& [id, set] : shipped().sets) {
    std::set<std::string> texts;
    for (const Question& question : set.questions) {
      texts.insert(question.text);
      EXPECT_FALSE(question.explanation.empty()) << question.text;
    }
    EXPECT_EQ(texts.size(), 60) << id;
  }
}

}  // namespace
}  // namespace qi::test
