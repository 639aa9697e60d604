#include "core/phrase.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "formats/json/json.hpp"

namespace qi::test {

// NOLINTNEXTLINE(misc-use-internal-linkage): its fields have names only with linkage.
struct Told {
  Phrase why;
  std::optional<Phrase> notice;
};

namespace {

TEST(Phrases, EnglishIsMadeFromTheKeyAndItsParts) {
  const Phrase why = say("it has {} without {}", "{", say("its end"));
  EXPECT_EQ(say("Question {}: {}.", 3, why).english(), "Question 3: it has { without its end.");
}

TEST(Phrases, AUsersTextFillsOneHoleAndMakesNoOther) {
  EXPECT_EQ(say("{} and {}", "{}", "b").english(), "{} and b");
}

TEST(Phrases, JsonHasTheEnglishAndThenTheKeyWithItsParts) {
  EXPECT_EQ(formats::to_text(Told{say("row {}: {}", 3, say("it is empty"))}),
            R"({"why":"row 3: it is empty","whyPhrase":)"
            R"({"key":"row {}: {}","parts":["3",{"key":"it is empty","parts":[]}]}})");
}

TEST(Phrases, ComeBackWholeFromAnotherProcess) {
  const Told told{say("row {}: {}", 3, say("it is empty")), say("{}", "it is empty")};
  const Told read = formats::from_text<Told>(formats::to_text(told)).value();
  EXPECT_EQ(read.why, told.why);
  EXPECT_EQ(read.notice, told.notice);
}

TEST(Phrases, OneWhoseEnglishWasTakenOutIsNotRead) {
  EXPECT_FALSE(formats::from_text<Told>(R"({"why":"a","noticePhrase":"b"})").value().notice);
}

}  // namespace
}  // namespace qi::test
