#include "ai/language/screening.hpp"

#include <gtest/gtest.h>

#include "ai/language/arithmetic.hpp"
#include "ai/language/material.hpp"
#include "support/ai.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;
using Doubts = std::vector<Doubt>;

Doubts doubts(std::string text, std::vector<std::string> choices) {
  return screen(keyed_first(std::move(text), std::move(choices)), 9, ai_content());
}

std::optional<double> asked(std::string_view question) {
  return sum_asked(question, ai_content().tuning.checking.sum_words);
}

TEST(Screening, ChoicesThatMeanTheSameAreRepeated) {
  EXPECT_EQ(doubts("What shines?", {"The Sun", "sun."}), Doubts{Doubt::repeated_choice});
  EXPECT_EQ(doubts("What is half of one?", {"0.5", "1/2"}), Doubts{Doubt::repeated_choice});
  EXPECT_EQ(doubts("Which is less?", {"-3", "3"}), Doubts{});
}

TEST(Screening, AKeyIsGivenAwayOnlyIfNoWrongChoiceIsNamedToo) {
  EXPECT_EQ(doubts("What do silkworms make from silk?", {"Silk", "Wool"}),
            Doubts{Doubt::gives_away});
  EXPECT_EQ(doubts("Is the Sun or the Moon larger?", {"The Sun", "The Moon"}), Doubts{});
  EXPECT_EQ(doubts("What is 5 × 1?", {"5", "6"}), Doubts{});
}

TEST(Screening, DoubtsAllOfTheAboveALongKeyAndHardWords) {
  EXPECT_EQ(doubts("What flies?", {"Owl", "None of the above"}), Doubts{Doubt::all_or_none});
  EXPECT_EQ(
      doubts("Why does ice float?", {"It is less dense than the water around it", "It is cold"}),
      Doubts{Doubt::long_key});
  EXPECT_EQ(
      doubts("Which biochemical mechanism facilitates transmembrane equilibration?", {"A", "B"}),
      Doubts{Doubt::hard_to_read});
  EXPECT_EQ(doubts("Welche Bundesländer umschließen Niedersachsen größtenteils?", {"A", "B"}),
            Doubts{});
  EXPECT_EQ(doubts("What is photosynthesis?", {"Making food", "Taking photos"}), Doubts{});
}

TEST(Screening, ARewordedQuestionIsRepeatedAndItsNeighbourIsNot) {
  Asked earlier(ai_content());
  earlier.add(keyed_first("What is the capital of France?", {"Paris"}));
  earlier.add(keyed_first("What is 3 + 4?", {"7"}));
  EXPECT_TRUE(earlier.has(keyed_first("Which city is the capital of France?", {"paris"})));
  EXPECT_FALSE(earlier.has(keyed_first("What is the capital of Spain?", {"Madrid"})));
  EXPECT_FALSE(earlier.has(keyed_first("Where is the Eiffel Tower?", {"Paris"})));
  EXPECT_FALSE(earlier.has(keyed_first("What is 3 × 4?", {"12"})));
}

TEST(Arithmetic, ASumIsComputedHoweverItIsWritten) {
  for (const auto& [question, value] :
       std::vector<std::pair<std::string, double>>{{"What is 7 x 8?", 56},
                                                   {"Calculate: 2 + 3 × (4 − 1)", 11},
                                                   {"What is 12 divided by 4?", 3},
                                                   {"What is 15% of 80?", 12},
                                                   {"What is 1/2 ÷ 1/4?", 2},
                                                   {"What is 1½ + 2 1/4?", 3.75},
                                                   {"3² + √49 = ?", 16},
                                                   {"What is -2^2 + 1?", -3},
                                                   {"¿Cuánto es 1,5 + 2?", 3.5}}) {
    EXPECT_DOUBLE_EQ(asked(question).value_or(0), value) << question;
  }
}

TEST(Arithmetic, WhatIsNotPlainlyASumIsLeftAlone) {
  for (const char* question :
       {"Round 7 × 8 to the nearest ten.", "What is 1,500 + 1?", "What is 2¹⁰?", "What is 1 ÷ 0?",
        "Solve 2x + 3 = 7", "What is 3 + 4!", "What happened in 1914-1918?", "What is 7?"}) {
    EXPECT_EQ(asked(question), std::nullopt) << question;
  }
}

TEST(Arithmetic, AChoiceMayHaveAUnitOrBeRounded) {
  EXPECT_TRUE(gives("$3.50", 3.5) && gives("12 cm²", 12) && gives("3.33", 10.0 / 3) &&
              gives("25%", 0.25));
  EXPECT_FALSE(gives("3", 10.0 / 3) || gives("3.4", 10.0 / 3) || gives("2 h 30 min", 2));
}

TEST(Arithmetic, AFalseEquationInAnExplanationIsFound) {
  EXPECT_TRUE(has_false_equation("There are 7 rows of 8, and 7 × 8 = 54."));
  for (const char* sound : {"So 7 × 8 = 56, and 56 - 6 = 50.", "2x + 3 = 7", "x + 3 - 1 = 7",
                            "17 ÷ 5 = 3 remainder 2", "1 ÷ 3 = 0.33", "1/2 m = 50 cm", "E = mc²"}) {
    EXPECT_FALSE(has_false_equation(sound)) << sound;
  }
}

TEST(Material, LongMaterialIsCoveredEvenlyInWholeSentences) {
  std::string material;
  for (int number = 0; number < 1000; ++number) {
    material += "This is\nfact number " + std::to_string(number) + ". ";
  }
  const std::vector<std::string> passages = passages_of(material, 4, 800);
  for (std::size_t question = 0; question < 4; ++question) {
    const std::string& passage = passages[passage_for(question, 4, 0, passages.size())];
    ASSERT_TRUE(passage.starts_with("This is fact number "));
    EXPECT_LT(passage.size(), 850U);
    EXPECT_EQ(std::stoul(passage.substr(20)) / 250, question);
  }
}

TEST(Material, AQuoteMustBeThereWordForWord) {
  const char* passage = "Bees dance. The “waggle”\ndance shows where flowers are. Wasps do not.";
  EXPECT_EQ(find_quote("the waggle dance shows", passage),
            "The “waggle” dance shows where flowers are.");
  EXPECT_EQ(find_quote("The waggle dance hides where flowers are.", passage), std::nullopt);
  EXPECT_EQ(find_quote("Bees", passage), std::nullopt);
}

}  // namespace
}  // namespace qi::test
