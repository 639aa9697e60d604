#include "support/kinds.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "quiz/form.hpp"
#include "quiz/identity.hpp"
#include "quiz/marking.hpp"
#include "quiz/reading.hpp"
#include "sets/library/set.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::quiz;

std::string verdict(const Question& question, const Response& response) {
  if (!check(question, response)) return "retry";
  return is_right(question, response) ? "right" : "wrong";
}

std::string fault_of(Question draft, const std::function<void(Question&)>& change) {
  change(draft);
  const Result<Question> made = sets::finished(draft);
  return made ? "" : made.error().message.english();
}

TEST(Kinds, AFinishedQuestionKeepsAllThatItsKindUsesAndNothingElse) {
  for (const Question& question : one_of_each()) {
    Question draft = question;
    if (!draft.prompts) draft.prompts = {"left", "over"};
    if (!draft.places) draft.places = {{1, 2}};
    if (!draft.sound) draft.sound = "left";
    if (!draft.unit) draft.unit = "left";
    if (!draft.form) draft.form = AlgebraForm::factored;
    if (!draft.choice_pictures) draft.choice_pictures = {"left", "over"};
    draft.choices.emplace_back(" ");
    EXPECT_EQ(sets::finished(draft).value(), question) << question.text;
  }
}

TEST(Kinds, ABlankRowGoesAndHalfARowIsAFault) {
  Question draft = to_match();
  draft.prompts = {"owl", "", "cod", "emu"};
  draft.correct = {"bird", " ", "fish", "bird"};
  EXPECT_EQ(sets::finished(draft).value(), to_match());
  EXPECT_EQ(fault_of(draft, [](Question& it) { it.correct[1] = "reptile"; }),
            "one of its pairs lacks a side");
  EXPECT_EQ(fault_of(to_match(), [](Question& it) { it.correct[0] = ""; }),
            "one of its pairs lacks a side");

  draft = to_point_at();
  draft.choices.insert(draft.choices.begin(), "");
  draft.choice_pictures.value().insert(draft.choice_pictures.value().begin(), "");
  EXPECT_EQ(sets::finished(draft).value(), to_point_at());
  EXPECT_EQ(fault_of(draft, [](Question& it) { it.choices[1] = ""; }),
            "one of its pictures has no name");
}

TEST(Kinds, OneThatCannotBePlayedSaysWhatToMend) {
  EXPECT_EQ(fault_of(to_order(), [](Question& it) { it.choices = it.correct = {"a", "b"}; }),
            "it needs 3 to 8 items to put in order, and has 2");
  EXPECT_EQ(fault_of(to_order(), [](Question& it) { it.correct[0] = "moth"; }),
            "its right order must have each of its items once");
  EXPECT_EQ(fault_of(to_match(), [](Question& it) { it.prompts.value()[1] = "owl"; }),
            "two of its pairs begin the same");
  EXPECT_EQ(fault_of(to_label(), [](Question& it) { it.picture.reset(); }),
            "it has no picture to label");
  EXPECT_EQ(fault_of(to_label(), [](Question& it) { it.places.value()[0].y = 1001; }),
            "one of its marks is outside the picture");
  EXPECT_EQ(fault_of(to_label(), [](Question& it) { it.correct[0] = ""; }),
            "each of its marks needs one name");
  EXPECT_EQ(fault_of(to_hear(), [](Question& it) { it.sound = ""; }),
            "it has no sound to listen to");
  EXPECT_EQ(fault_of(to_expand(), [](Question& it) { it.correct = {"3(x"}; }),
            R"(the right answer "3(x" cannot be read as algebra)");
  EXPECT_EQ(fault_of(to_expand(), [](Question& it) { it.correct = {"1/0"}; }),
            R"(the right answer "1/0" has no value)");
}

TEST(Kinds, EverySlotMustBeFilledAndRight) {
  EXPECT_EQ(verdict(to_order(), {{0, 1, 2, 3}}), "right");
  EXPECT_EQ(verdict(to_order(), {{0, 2, 1, 3}}), "wrong");
  EXPECT_EQ(parts_right(to_order(), {{0, 2, 1, 3}}), (std::vector{true, false, false, true}));
  EXPECT_EQ(verdict(to_order(), {{0, 1, 2, 2}}), "retry");
  EXPECT_EQ(verdict(to_match(), {{0, 1, 0}}), "right");
  EXPECT_EQ(verdict(to_match(), {{0, 0, 1}}), "wrong");
  EXPECT_EQ(verdict(to_match(), {{0, 1}}), "retry");
  EXPECT_EQ(verdict(to_label(), {{0, 3}}), "retry");
  EXPECT_EQ(verdict(to_label(), {{0, 1}, "root"}), "retry");
}

TEST(Kinds, AUnitMayBeLeftOutButMayNotBeAnother) {
  for (const char* typed : {"5", "5 m/s", "5.0m/s", "10/2 metres per second"}) {
    EXPECT_EQ(verdict(to_measure(), {.typed = typed}), "right") << typed;
  }
  for (const char* typed : {"5 km", "6 m/s", "5 m"}) {
    EXPECT_EQ(verdict(to_measure(), {.typed = typed}), "wrong") << typed;
  }
  EXPECT_EQ(verdict(to_measure(), {.typed = "m/s"}), "retry");
  EXPECT_EQ(verdict({.kind = QuestionKind::number, .correct = {"5"}}, {.typed = "5 m/s"}), "retry");
}

TEST(Kinds, AlgebraIsRightInAnyFormUnlessOneIsAskedFor) {
  Question question = to_expand();
  EXPECT_EQ(verdict(question, {.typed = "3+3x"}), "right");
  EXPECT_EQ(verdict(question, {.typed = "3(x+1)"}), "wrong");
  EXPECT_EQ(verdict(question, {.typed = "3(x+"}), "retry");
  question.form.reset();
  EXPECT_EQ(verdict(question, {.typed = "3(x+1)"}), "right");
}

TEST(Kinds, OnlyAlgebraAndUnitsHaveAHarderForm) {
  for (const Question& question : one_of_each()) {
    EXPECT_EQ(forms_of(question, shipped().tuning.quiz),
              (Forms{true, question.form || question.unit, false, false}))
        << question.text;
  }
}

TEST(Kinds, SlotsListeningAndAlgebraHaveMoreTime) {
  const Tuning& tuning = shipped().tuning.quiz;
  EXPECT_EQ(extra_time(to_order(), tuning), 4 * tuning.slot_ms);
  EXPECT_EQ(extra_time(to_hear(), tuning), tuning.listening_ms);
  EXPECT_EQ(extra_time(to_expand(), tuning), tuning.algebra_ms);
  EXPECT_EQ(extra_time(to_point_at(), tuning), Millis{0});
}

TEST(Kinds, OnPaperItemsNeverStartInOrderAndPicturesKeepTheirNames) {
  Random random(1);
  for (int printing = 0; printing < 200; ++printing) {
    EXPECT_NE(shuffled(to_order(), shipped().tuning.quiz, random).choices, to_order().correct);
    EXPECT_TRUE(is_same(shuffled(to_point_at(), shipped().tuning.quiz, random), to_point_at()));
  }
}

TEST(Kinds, OtherPromptsPicturesOrWordsMakeAnotherQuestion) {
  Question other = to_match();
  other.prompts.value()[0] = "hen";
  EXPECT_FALSE(is_same(to_match(), other));
  other = to_point_at();
  other.choice_pictures.value()[0] = std::string(32, 'e');
  EXPECT_FALSE(is_same(to_point_at(), other));
  other = to_hear();
  other.sound = std::string(32, 'e');
  EXPECT_TRUE(is_same(to_hear(), other));
  other.correct = {"rhyme"};
  EXPECT_FALSE(is_same(to_hear(), other));
}

TEST(Kinds, ACorrectedOrderReachesTheLibraryWholeUnlessItsSlotsHaveMoved) {
  const Texts key{"egg", "pupa", "larva", "moth"};
  EXPECT_EQ(corrected(to_order(), {to_order(), key}, false).value().correct, key);

  Question was = to_match();
  was.origin = {"1", "1"};
  Question edited = was;
  edited.prompts = {"emu", "cod", "owl"};
  EXPECT_FALSE(corrected(edited, {was, {"bird", "fish", "insect"}}, true));
}

}  // namespace
}  // namespace qi::test
