#include <gtest/gtest.h>

#include "quiz/marking.hpp"
#include "quiz/number.hpp"

namespace qi::test {
namespace {

using namespace qi::quiz;

struct Case {
  std::string key;
  std::string typed;
  std::string language = "en";
};

std::string typed_verdict(Question question, const Case& tried) {
  question.text = "?";
  question.correct = {tried.key};
  if (!check(question)) return "unplayable";
  const Response response{.typed = tried.typed, .thousands = thousands_in(tried.language)};
  if (!check(question, response)) return "retry";
  return is_right(question, response) ? "right" : "wrong";
}

void expect_all(const Question& question, const std::string& wanted,
                const std::vector<Case>& cases) {
  for (const Case& each : cases) {
    EXPECT_EQ(typed_verdict(question, each), wanted)
        << each.typed << " for " << each.key << " in " << each.language;
  }
}

Question text() {
  return {.kind = QuestionKind::text};
}

Question number() {
  return {.kind = QuestionKind::number};
}

TEST(TypedText, ASpaceCountsOnlyBetweenTwoWordsOrTwoNumbers) {
  expect_all(text(), "right",
             {{"2x + 6", "2x+6"},
              {"1/2", "1 / 2"},
              {"5 µm", "5μm"},
              {"(3, 5)", "(3,5)"},
              {"2, 3, 5", "2,3,5"},
              {"red, green", "red,green"},
              {"我 爱 你", "我爱你"},
              {"Apollo 11", "apollo11"},
              {"20 °C", "20ºc"},
              {"y = -x", "y=−x"}});
  expect_all(text(), "wrong",
             {{"a lot", "alot"}, {"1 1/2", "11/2"}, {"2, 3", "2.3"}, {"1 2", "12"}});
}

TEST(TypedText, TheMarksAroundASentenceDoNotCount) {
  expect_all(text(), "right",
             {{"the moon", "The moon."},
              {"It is raining.", "It is raining"},
              {"Hi", "hi!!"},
              {"¿Dónde vives?", "Dónde vives"},
              {"ねこです。", "ねこです"},
              {"Ça va ?", "ça va"},
              {"لماذا؟", "لماذا"},
              {"Hamlet", "“Hamlet”"},
              {"1066", "1066."},
              {"?", "?"}});
  expect_all(text(), "wrong",
             {{"5!", "5"},
              {"n!", "n"},
              {"?", "!"},
              {".5", "5"},
              {"-5", "5"},
              {"C++", "C"},
              {"its", "it's"},
              {"dogs'", "dogs"},
              {"50%", "50"},
              {"moon", "..."}});
}

TEST(TypedText, EverySpellingOfASignIsTheSame) {
  expect_all(text(), "right",
             {{"don't", "don´t"},
              {"don't", "don`t"},
              {"½", "1/2"},
              {"1½", "1 1/2"},
              {"3 × 4", "3x4"},
              {"3 × 4", "3*4"},
              {"x ≤ 2", "x<=2"},
              {"cœur", "coeur"},
              {"H₂O", "H2O"},
              {"3:30", "3.30"},
              {"14h30", "14:30"},
              {"$x^{2}$", "x²"},
              {R"(\(\frac{1}{2}\))", "1/2"},
              {"$5", "$ 5"},
              {"٣", "3"}});
  expect_all(text(), "wrong", {{"1½", "11/2"}, {"3:4", "3.4"}});
}

TEST(TypedText, WhatIsUsuallyLeftOutOrIsHardToTypeDoesNotCount) {
  expect_all(text(), "right",
             {{"U.S.A.", "USA"},
              {"St. Petersburg", "St Petersburg"},
              {"0.5", ".5"},
              {"2π", "2pi"},
              {"√2", "sqrt(2)"},
              {"3x + 6", "3*x+6"},
              {"ёлка", "елка"},
              {"مَدْرَسَة", "مدرسة"},
              {"ΠΑΠΙ", "παπι"}});
  expect_all(text(), "wrong", {{"كَتَبَ", "كُتُب"}, {"3 × 4", "34"}, {"√(x+1)", "√x+1"}});
}

TEST(TypedText, RaisedDigitsKeepTheirMeaning) {
  expect_all(text(), "right",
             {{"2³", "2^3"},
              {"10⁻³", "10^(-3)"},
              {"2¹⁰", "2**10"},
              {"x^2 + 1", "x²+1"},
              {"Ca²⁺", "Ca2+"},
              {"Na⁺", "na+"},
              {"12 cm²", "12cm2"},
              {"m³", "m^3"}});
  expect_all(text(), "wrong", {{"2³", "23"}, {"23", "2³"}, {"10⁻³", "10-3"}, {"x²", "x2"}});
  expect_all(number(), "wrong", {{"10³", "103"}, {"103", "10³"}});
  expect_all(number(), "retry", {{"23", "2³"}, {"8", "2^3"}});
}

TEST(TypedText, CapitalsCountOnlyIfTheQuestionSaysSo) {
  expect_all(text(), "right",
             {{"Co", "CO"},
              {"İzmir", "izmir", "tr"},
              {"İzmir", "İZMİR", "tr"},
              {"ılık", "Ilık", "tr"},
              {"Italy", "italy", "tr"},
              {"ΟΔΟΣ", "οδος"}});
  expect_all(text(), "wrong", {{"ılık", "ilik", "tr"}});
  const Question strict{.kind = QuestionKind::text, .match_case = true};
  expect_all(strict, "wrong", {{"Co", "CO"}, {"Paris", "paris"}});
  expect_all(strict, "right", {{"Co", " Co."}, {"CO₂", "CO2"}});
}

TEST(TypedText, MarksThatMakeAnotherLetterAreNotAccents) {
  const Question lenient{.kind = QuestionKind::text, .ignore_accents = true};
  expect_all(lenient, "right", {{"Łódź", "lodz"}, {"كَتَبَ", "كتب"}, {"Ελλάδα", "ελλαδα"}});
  expect_all(lenient, "wrong", {{"かき", "かぎ"}, {"ไม้", "ไม่"}, {"x ≠ 2", "x = 2"}});
}

TEST(TypedNumber, HasOneValueWhichTheDevicesLanguageSettles) {
  for (const Question& question : {number(), text()}) {
    expect_all(question, "right",
               {{"1500", "1,500"},
                {"25000", "25.000", "de"},
                {"25000", "25 000", "fr"},
                {"1.5", "1,5"},
                {"1.5", "1.5", "de"},
                {"100000", "1,00,000", "en-IN"},
                {"1500", "1'500", "de-CH"},
                {"1500", "1,500", "es-MX"},
                {"0.125", "0,125"}});
    expect_all(question, "wrong",
               {{"1.500", "1,500"}, {"25000", "25.000"}, {"1500", "1,500", "fr"}});
  }
  expect_all(number(), "right", {{"1.5", "1,500", "fr"}, {"1500", "1,500", "not a tag"}});
  expect_all(number(), "wrong", {{"25", "25.000", "de"}});
}

TEST(TypedNumber, MayBeAFractionAMixedNumberOrInStandardForm) {
  expect_all(number(), "right",
             {{"0.5", "1/2"},
              {"0.5", "½"},
              {"3/4", "0.75"},
              {"1.5", "1 1/2"},
              {"1½", "3/2"},
              {"-1.5", "-1 1/2"},
              {"-0.5", "1/-2"},
              {"1/3", "2/6"},
              {"1.1", "1 1/10"},
              {"300000000", "3e8"},
              {"3 × 10⁸", "3x10^8"},
              {"0.0012", "1,2 * 10^-3"},
              {"6.022e23", "6.022E+23", "de"},
              {"1000", "10^3"},
              {"35", "35."}});
  expect_all(number(), "wrong", {{"1/3", "0.333"}, {"1.5", "11/2"}, {"1e-20", "0"}});
  expect_all(number(), "unplayable", {{"1,500", "1"}, {"1,500/2", "1"}, {"1/0", "1"}});
}

TEST(TypedNumber, WhatIsNoNumberGetsAnotherTryWhateverTheKey) {
  for (const char* key : {"35", "36"}) {
    for (const char* typed : {"35 cm", "$35", "35%", "no idea", "3 5", "35/0", "1e999", "e", "-",
                              "35/", "1/2/3", "30+5", "nan", "inf", "--35", "1,2,3", "3e"}) {
      EXPECT_EQ(typed_verdict(number(), {key, typed}), "retry") << typed;
    }
  }
}

}  // namespace
}  // namespace qi::test
