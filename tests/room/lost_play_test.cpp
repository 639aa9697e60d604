#include <gtest/gtest.h>

#include <algorithm>

#include "core/numbered.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using quiz::QuizMode;

Cause cause(const Result<>& result) {
  return result.error().cause;
}

void set_present(Classroom& room, int pupil, bool present) {
  room.perform(Presence{static_cast<SeatId>(pupil), present}).value();
}

void make_void(Classroom& room, quiz::QuestionId question) {
  room.order(SetVoid{question, true}).value();
}

TEST(Drops, AnAnswerGivenInTimeOnADroppedDeviceCountsEvenIfItArrivesAfterTheLimit) {
  for (const Millis drop_at : {2s, 28s}) {
    Classroom room(lesson(), 2);
    room.until_round_quiz();
    room.answer(0, "right").value();
    room.wait(drop_at);
    set_present(room, 1, false);
    room.wait(19s);
    EXPECT_EQ(room.quiz().step, QuizStep::open);
    set_present(room, 1, true);
    room.wait(1s);
    EXPECT_TRUE(room.answer(1, "right"));
    room.wait(1ms);
    EXPECT_TRUE(room.reward(1));
  }
}

TEST(Drops, AllFiveOfTimeRushAreWaitedFor) {
  Classroom room(lesson(QuizMode::time_rush), 1);
  room.until_round_quiz();
  set_present(room, 0, false);
  room.wait(40s);
  set_present(room, 0, true);
  for (int slot = 0; slot < 5; ++slot) EXPECT_TRUE(room.answer(0, "right", slot));
}

TEST(Drops, TheHoldGivesNoTimeToOthersAndIsNotRepeatedForAPupilWhoStaysAway) {
  Classroom room(lesson(), 2);
  room.until_round_quiz();
  set_present(room, 1, false);
  room.wait(31s);
  EXPECT_EQ(cause(room.answer(0, "right")), Cause::too_late);
  EXPECT_EQ(room.tick(), 19s);
  room.until_round_quiz();
  room.answer(0, "right").value();
  EXPECT_EQ(room.tick(), 0s);
}

TEST(Drops, SeatsThatNeverAnsweredCannotPauseAGame) {
  Classroom room(class_lesson(), 12);
  room.until_round_quiz();
  for (int pupil = 0; pupil < 2; ++pupil) room.answer_card(pupil, true);
  for (int pupil = 2; pupil < 12; ++pupil) set_present(room, pupil, false);
  EXPECT_FALSE(room.room.paused);
}

TEST(Passing, CostsNothingInTimeRushAndIsNoAnswer) {
  auto setup = lesson(QuizMode::time_rush);
  setup.settings.one_screen = true;
  Classroom room(setup, 0);
  room.until_round_quiz();
  const PromptId id = room.quiz().id;
  for (int slot = 0; slot < 5; ++slot) {
    room.order(ActFor{board::PieceId{1}, Pass{id, slot}}).value();
    const auto choices = room.quiz().questions[slot].choices;
    const auto key = static_cast<int>(std::ranges::find(choices, "right") - choices.begin());
    room.order(ActFor{board::PieceId{0}, slot == 0 ? Move{Answer{id, 0, {key}}} : Pass{id, slot}})
        .value();
  }
  EXPECT_EQ(room.tick(), 0s);
  EXPECT_EQ(room.reward(0), quiz::Reward::small);
  EXPECT_EQ(room.report().answers.size(), 1);
}

TEST(Voiding, TakesOneOfTimeRushsQuestionsOffEveryScreen) {
  Classroom room(lesson(QuizMode::time_rush), 1);
  room.until_round_quiz();
  const Answer on_its_way{room.quiz().id, 1, {0}};
  make_void(room, room.room.current[1]);
  EXPECT_TRUE(room.move(0, on_its_way));
  for (const int slot : {0, 2, 3, 4}) room.answer(0, "right", slot).value();
  EXPECT_EQ(room.quiz().entrants[0].expected, 4);
  EXPECT_EQ(room.tick(), 0s);
  for (const View& view : {room.stage(), room.seen_by(0)}) {
    const QuestionView shown = view.quiz.value().questions[1];
    EXPECT_EQ(shown.voided, true);
    EXPECT_EQ(shown.text, "");
    EXPECT_FALSE(shown.key);
  }
  EXPECT_EQ(room.report().answers.size(), 4);
}

TEST(Voiding, ARevealedQuestionEndsItsReveal) {
  Classroom room(lesson(), 1);
  room.until_round_quiz();
  room.answer(0, "right").value();
  room.tick();
  make_void(room, room.room.current[0]);
  EXPECT_EQ(room.tick(), 0s);
  EXPECT_FALSE(room.stage().quiz);
}

TEST(Voiding, BothScoredQuestionsDealsTwoMore) {
  Classroom room(class_lesson(), 2);
  room.until_round_quiz();
  const std::vector<quiz::QuestionId> first = room.room.current;
  for (const quiz::QuestionId id : first) make_void(room, id);
  for (int card = 0; card < 2; ++card) {
    EXPECT_TRUE(room.hand(0).front().scored);
    room.answer_card(0, true);
  }
  room.perform(Control::skip).value();
  EXPECT_EQ(room.me(0).crew_result, 100);
}

TEST(Voiding, BothScoredQuestionsJustBeforeTheBellLeavesNoResult) {
  auto setup = class_lesson();
  setup.settings.minutes = 3;
  Classroom room(setup, 2);
  room.until_round_quiz();
  room.until_round_quiz();
  room.wait(70s);
  for (const quiz::QuestionId id : std::vector(room.room.current)) make_void(room, id);
  room.perform(Control::skip).value();
  EXPECT_EQ(room.me(0).crew_result, std::nullopt);
}

TEST(Ending, LeavesOnlyTheTimeToSendAQueue) {
  Classroom room(class_lesson(), 1);
  room.until_round_quiz();
  const std::vector<CardView> held = room.hand(0);
  room.perform(Control::end).value();
  room.wait(59s);
  EXPECT_TRUE(room.move(0, AnswerCard{held[0].card, {0}}));
  room.wait(1s);
  EXPECT_EQ(cause(room.move(0, AnswerCard{held[1].card, {0}})), Cause::game_over);
  EXPECT_EQ(room.report().answers.size(), 1);
}

Setup asking(quiz::Question question) {
  auto setup = lesson();
  question.text = "How many?";
  setup.questions = {std::move(question)};
  return setup;
}

TEST(Numbers, WhatIsNoNumberIsRefusedUncountedAndCanBeTriedAgain) {
  Classroom room(asking({.kind = quiz::QuestionKind::number, .correct = {"35"}}), 1);
  room.until_round_quiz();
  EXPECT_EQ(cause(room.move(0, Answer{room.quiz().id, 0, {}, "35 cm"})), Cause::not_a_number);
  room.move(0, Answer{room.quiz().id, 0, {}, "70/2"}).value();
  EXPECT_EQ(room.report().pupils[0].first, (Tally{1, 1}));
}

TEST(Numbers, AnAcceptedOneMeansWhatItMeantOnItsDevice) {
  Classroom room(asking({.kind = quiz::QuestionKind::number, .correct = {"7"}}), 3);
  room.until_round_quiz();
  room.move(0, Answer{room.quiz().id, 0, {}, "25.000", "de"}).value();
  room.move(1, Answer{room.quiz().id, 0, {}, "1,500", "en"}).value();
  room.move(2, Answer{room.quiz().id, 0, {}, "25", "en"}).value();
  for (const WrongAnswer& wrong : room.report().questions[0].wrong) EXPECT_TRUE(wrong.acceptable);
  room.order(SetKey{{}, {"7", "25.000", "1,500"}}).value();
  const Report report = room.report();
  EXPECT_EQ(report.questions[0].question.correct, (std::vector<std::string>{"7", "25000", "1500"}));
  EXPECT_EQ(report.questions[0].first, (Tally{3, 2}));
}

TEST(Keys, AMarkGivenUnderOtherRulesStaysUntilTheChangeBearsOnIt) {
  Classroom room(asking({.kind = quiz::QuestionKind::text, .correct = {"2³"}}), 3);
  room.until_round_quiz();
  for (const auto [pupil, typed] : numbered(std::array{"23", "2^3", "eight"})) {
    room.move(static_cast<int>(pupil), Answer{room.quiz().id, 0, {}, typed}).value();
  }
  room.room.seats[0].answers[0].right = true;
  room.room.seats[1].answers[0].right = false;
  const auto marks = [&] {
    return room.report().answers | std::views::transform(&ReportAnswer::right) |
           std::ranges::to<std::vector>();
  };
  room.order(SetKey{{}, {"2³", "eight"}}).value();
  EXPECT_EQ(marks(), (std::vector{true, false, true}));
  room.order(SetKey{{}, {"2³", "eight", "2^3"}}).value();
  EXPECT_EQ(marks(), (std::vector{true, true, true}));
  room.order(SetKey{{}, {"eight"}}).value();
  EXPECT_EQ(marks(), (std::vector{false, false, true}));
}

TEST(Review, AtTheTurnsPaceEachPupilsMissesAreAskedInTurn) {
  auto setup = lesson();
  setup.class_id = ClassId{1};
  Classroom room(setup, 0);
  for (const int pupil : {0, 1}) {
    Enrol card{std::to_string(pupil), AttemptId{1}, static_cast<PupilId>(pupil), "Bo"};
    for (const char* which : {"a", "b"}) {
      card.history.due.push_back(setup.questions[0]);
      card.history.due.back().text = which + std::to_string(pupil);
    }
    room.perform(card).value();
  }
  room.perform(Control::start).value();
  while (room.room.quizzed < 14) room.tick();
  std::vector<std::string> reviews;
  for (const Entry& entry : room.entries) {
    for (const Event& event : entry.events) {
      const auto* opened = std::get_if<QuizOpened>(&event);
      if (opened == nullptr || !room.room.is_review(opened->cards[0].question)) continue;
      reviews.push_back(room.room.question(opened->cards[0].question).text);
    }
  }
  ASSERT_EQ(reviews.size(), 4);
  EXPECT_TRUE(reviews[0].starts_with('a') && reviews[1].starts_with('a'));
}

}  // namespace
}  // namespace qi::test
