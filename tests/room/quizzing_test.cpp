#include <gtest/gtest.h>

#include "simulation/simulation.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using quiz::QuizMode;
using quiz::Reward;

// A model question is 25 words, which an ordinary reader reads in this time.
constexpr Millis reading = 12'500ms;

Classroom at_quiz(Setup setup, int pupils) {
  Classroom classroom(std::move(setup), pupils);
  classroom.until_round_quiz();
  return classroom;
}

Classroom at_buzzers(int pupils) {
  Classroom classroom = at_quiz(lesson(QuizMode::buzz), pupils);
  classroom.wait(reading);
  return classroom;
}

TEST(Normal, AStreakRaisesTheRewardAndAWrongAnswerEndsIt) {
  room::Setup setup = lesson();
  for (board::Tile& tile : setup.board.tiles) tile.type = board::TileType::normal;
  Classroom classroom(setup, 2);
  std::vector<std::optional<Reward>> rewards;
  for (const char* choice : {"right", "right", "right", "right", "right", "far", "right"}) {
    classroom.until_round_quiz();
    ASSERT_TRUE(classroom.answer(0, choice));
    classroom.tick();
    rewards.push_back(classroom.reward(0));
    EXPECT_EQ(classroom.reward(1), std::nullopt) << "No answer earns nothing.";
  }
  using enum Reward;
  EXPECT_EQ(rewards, (decltype(rewards){small, small, medium, medium, big, {}, small}));
}

TEST(Normal, TheRewardBecomesABuffAfterTheReveal) {
  Classroom classroom = at_quiz(lesson(), 2);
  ASSERT_TRUE(classroom.answer(1, "right"));
  classroom.tick();
  classroom.tick();
  EXPECT_TRUE(classroom.stage().crews[0].piece.buffs.empty());
  EXPECT_EQ(classroom.stage().crews[1].piece.buffs.size(), 1);
}

TEST(Normal, ClosesOnceEveryoneHasAnsweredOrAfterThirtySeconds) {
  Classroom classroom = at_quiz(lesson(), 2);
  ASSERT_TRUE(classroom.answer(0, "right"));
  Classroom slow = classroom;
  EXPECT_EQ(slow.tick(), 30s);
  ASSERT_TRUE(classroom.answer(1, "far"));
  EXPECT_EQ(classroom.tick(), 0s);
  EXPECT_EQ(classroom.quiz().step, QuizStep::revealed);
}

TEST(Normal, ALongQuestionStretchesTheLimit) {
  room::Setup setup = lesson();
  setup.questions = model_questions(1);
  for (int word = 0; word < 40; ++word) setup.questions[0].text += " more";
  EXPECT_EQ(at_quiz(setup, 2).tick(), 50s);
}

TEST(Normal, WithTheLimitOffShowsNoTimerAndStillCannotStall) {
  room::Setup setup = lesson();
  setup.settings.time_limit = 0;
  Classroom classroom = at_quiz(setup, 2);
  EXPECT_FALSE(classroom.quiz().timer);
  EXPECT_EQ(classroom.tick(), 5min);
}

TEST(Normal, ACrewGivesTheAnswerThatMostOfItsPupilsGave) {
  Classroom classroom = at_quiz(lesson(), 8);
  int pupil = 0;
  for (const char* choice : {"right", "far", "near", "far", "right", "right", "far", "near"}) {
    ASSERT_TRUE(classroom.answer(pupil++, choice));
  }
  classroom.tick();
  EXPECT_EQ(classroom.reward(0), Reward::small);
  EXPECT_EQ(classroom.reward(1), std::nullopt);
}

TEST(Normal, AnAnswerIsRefusedIfItIsLateRepeatedOrUnfit) {
  Classroom classroom = at_quiz(lesson(), 2);
  const PromptId id = classroom.quiz().id;
  ASSERT_TRUE(classroom.answer(0, "far"));
  const State before = classroom.room;
  EXPECT_EQ(classroom.answer(0, "right").error().cause, Cause::already_answered);
  EXPECT_EQ(classroom.move(1, Answer{id, 0, {4}, {}}).error().cause, Cause::illegal_move);
  EXPECT_EQ(classroom.move(1, Answer{id, 1, {0}, {}}).error().cause, Cause::illegal_move);
  EXPECT_EQ(classroom.move(1, Answer{PromptId{9}, 0, {0}, {}}).error().cause, Cause::too_late);
  EXPECT_EQ(classroom.move(5, Answer{id, 0, {0}, {}}).error().cause, Cause::no_seat);
  EXPECT_EQ(classroom.buzz(1).error().cause, Cause::illegal_move);
  classroom.now += 30s;
  EXPECT_EQ(classroom.answer(1, "right").error().cause, Cause::too_late);
  EXPECT_EQ(static_cast<const State&>(classroom.room), before);
}

TEST(QuizTile, IsRefusedToOtherCrews) {
  Classroom classroom = at_quiz(lesson(), 2);
  while (!classroom.stage().quiz || classroom.quiz().entrants.size() != 1) classroom.tick();
  const int crew = static_cast<int>(classroom.quiz().entrants[0].crew);
  EXPECT_EQ(classroom.answer(1 - crew, "right").error().cause, Cause::not_your_turn);
  EXPECT_TRUE(classroom.answer(crew, "right"));
}

TEST(Buzz, TheClockStartsAfterTimeToRead) {
  Classroom classroom = at_quiz(lesson(QuizMode::buzz), 2);
  EXPECT_EQ(classroom.quiz().step, QuizStep::reading);
  EXPECT_EQ(classroom.buzz(0).error().cause, Cause::too_early);
  EXPECT_EQ(classroom.tick(), reading);
  EXPECT_EQ(classroom.quiz().timer.value().remaining_ms, 30s);
}

TEST(Buzz, OnlyTheFirstToBuzzAnswersAndSpeedSetsTheReward) {
  for (const auto& [delay, reward] :
       {std::pair{4s, Reward::big}, {9s, Reward::medium}, {10s, Reward::small}}) {
    Classroom classroom = at_buzzers(3);
    classroom.wait(delay);
    EXPECT_EQ(classroom.answer(0, "right").error().cause, Cause::not_your_turn);
    ASSERT_TRUE(classroom.buzz(0));
    EXPECT_EQ(classroom.buzz(1).error().cause, Cause::too_late);
    EXPECT_EQ(classroom.answer(2, "right").error().cause, Cause::not_your_turn);
    classroom.wait(3s);
    ASSERT_TRUE(classroom.answer(0, "right"));
    classroom.tick();
    EXPECT_EQ(classroom.reward(0), reward);
    EXPECT_EQ(classroom.reward(1), std::nullopt);
  }
}

TEST(Buzz, AMissLocksThatCrewOutAndReopensItWithTheClockWhereItWas) {
  Classroom classroom = at_buzzers(3);
  classroom.wait(2s);
  ASSERT_TRUE(classroom.buzz(0));
  classroom.wait(5s);
  ASSERT_TRUE(classroom.answer(0, "far"));
  classroom.tick();
  EXPECT_EQ(classroom.quiz().timer.value().remaining_ms, 28s);
  EXPECT_EQ(classroom.buzz(2).error().cause, Cause::locked_out);
  ASSERT_TRUE(classroom.buzz(1));
  ASSERT_TRUE(classroom.answer(1, "right"));
  classroom.tick();
  EXPECT_EQ(classroom.reward(1), Reward::big);
}

TEST(Buzz, SilenceAfterABuzzIsAMissAndTheLastMissClosesTheQuestion) {
  Classroom classroom = at_buzzers(2);
  for (const int pupil : {0, 1}) {
    ASSERT_TRUE(classroom.buzz(pupil));
    EXPECT_EQ(classroom.tick(), 8s);
  }
  EXPECT_EQ(classroom.quiz().step, QuizStep::revealed);
  EXPECT_FALSE(classroom.reward(0) || classroom.reward(1));
}

TEST(Buzz, ABotBuzzesForAnEmptyCrew) {
  Classroom classroom = at_buzzers(1);
  EXPECT_LT(classroom.tick(), 30s);
  EXPECT_EQ(classroom.quiz().buzzer.value().crew, board::PieceId{1});
}

TEST(TimeRush, GivesFiveQuestionsUnderOneLimitWithTimeToReadThemAll) {
  Classroom classroom = at_quiz(lesson(QuizMode::time_rush), 2);
  EXPECT_EQ(classroom.quiz().questions.size(), 5);
  EXPECT_EQ(classroom.tick(), 30s + 5 * reading);
}

TEST(TimeRush, IsScoredAsRightMinusWrong) {
  Classroom classroom = at_quiz(lesson(QuizMode::time_rush), 2);
  for (int slot = 0; slot < 4; ++slot) {
    ASSERT_TRUE(classroom.answer(0, "right", slot));
    ASSERT_TRUE(classroom.answer(1, "right", slot));
  }
  ASSERT_TRUE(classroom.answer(1, "far", 4));
  classroom.tick();
  EXPECT_EQ(classroom.reward(0), Reward::big);
  EXPECT_EQ(classroom.reward(1), Reward::medium);
}

}  // namespace
}  // namespace qi::test
