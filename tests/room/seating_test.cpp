#include <gtest/gtest.h>

#include <set>

#include "room/views/report.hpp"
#include "support/classroom.hpp"
#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;

TEST(Seats, APupilJoinsTheSmallestCrewEvenInMidGame) {
  Classroom classroom(lesson(), 1);
  classroom.until_round_quiz();
  EXPECT_EQ(classroom.stage().crews[1].size, 0);
  ASSERT_TRUE(classroom.join("Late"));
  EXPECT_EQ(classroom.seen_by(1).me.value().crew, second);
  EXPECT_TRUE(classroom.answer(1, "right"));
}

TEST(Seats, ANameNeverTakesOverASeat) {
  Classroom classroom(lesson(), 0);
  for (const char* name : {"Sam", " sam ", "Sam", "李", "\u202eمحمد\n"})
    ASSERT_TRUE(classroom.join(name));
  std::vector<std::string> names;
  for (const Seat& seat : classroom.room.seats) names.push_back(seat.name);
  EXPECT_EQ(names, (std::vector<std::string>{"Sam", "sam 2", "Sam 3", "李", "محمد"}));
}

TEST(Seats, ABadNameOrLookOrAFullRoomIsRefused) {
  Classroom classroom(lesson(), 0);
  for (const char* name : {"", "  ", "\u200b", "twenty-one characters"}) {
    EXPECT_EQ(classroom.join(name).error().cause, Cause::bad_name);
  }
  EXPECT_EQ(classroom.move(0, Join{"Bo", {8, 0}}).error().cause, Cause::illegal_move);
  EXPECT_EQ(classroom.move(0, Join{"Bo", {0, -1}}).error().cause, Cause::illegal_move);
  EXPECT_EQ(Classroom(lesson(), 300).join("Bo").error().cause, Cause::room_full);
}

TEST(Seats, AMoveSentTwiceCountsOnceEvenAfterItsQuestionHasClosed) {
  Classroom classroom(lesson(), 2);
  ASSERT_TRUE(classroom.move(0, Join{"Again", {}}));
  EXPECT_EQ(classroom.room.seats.size(), 2);
  classroom.until_round_quiz();
  const PupilMove move{"0", AttemptId{999}, Answer{classroom.quiz().id, 0, {0}, {}}};
  for (int sending = 0; sending < 3; ++sending) {
    EXPECT_TRUE(classroom.perform(move));
    classroom.tick();
  }
  EXPECT_EQ(classroom.report().answers.size(), 1);
}

TEST(Seats, APupilWhoDroppedBeforeAQuestionIsWaitedForOnlyBriefly) {
  Classroom classroom(lesson(), 2);
  ASSERT_TRUE(classroom.perform(Presence{SeatId{1}, false}));
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.answer(0, "right"));
  Classroom returned = classroom;
  classroom.tick();
  EXPECT_EQ(classroom.now, 15s);
  ASSERT_TRUE(returned.perform(Presence{SeatId{1}, true}));
  EXPECT_EQ(returned.tick(), 30s);
}

board::Option last_choice(const Classroom& classroom) {
  return std::get<board::Chose>(public_events(classroom.entries.back()).front()).option;
}

TEST(Votes, TheMostVotesWinAndTheBallotClosesOnceNothingCanChangeThat) {
  for (const int option : {0, 1}) {
    Classroom classroom(lesson(), 10);
    classroom.until_ballot(first, 2);
    const board::Option wanted = classroom.stage().ballot.value().options[option].option;
    ASSERT_TRUE(classroom.vote(0, 1 - option));
    ASSERT_TRUE(classroom.vote(2, option));
    ASSERT_TRUE(classroom.vote(4, option));
    EXPECT_EQ(Classroom(classroom).tick(), 15s);
    ASSERT_TRUE(classroom.vote(6, option));
    EXPECT_EQ(classroom.tick(), 0s);
    EXPECT_EQ(last_choice(classroom), wanted);
  }
}

TEST(Votes, ChanceSettlesATie) {
  Classroom classroom(lesson(), 4);
  classroom.until_ballot(first, 2);
  const board::Option one = classroom.stage().ballot.value().options[0].option;
  ASSERT_TRUE(classroom.vote(0, 0));
  ASSERT_TRUE(classroom.vote(2, 1));
  std::set<bool> outcomes;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Classroom copy = classroom;
    copy.room.setup.seed = seed;
    copy.tick();
    outcomes.insert(last_choice(copy) == one);
  }
  EXPECT_EQ(outcomes.size(), 2);
}

TEST(Votes, AnyOnePupilRollsForTheCrew) {
  Classroom classroom(lesson(), 10);
  classroom.until_ballot(first, 1);
  ASSERT_TRUE(classroom.vote(4, 0));
  EXPECT_EQ(classroom.tick(), 0s);
}

TEST(Votes, AnOutOfTurnOrIllegalVoteChangesNothing) {
  Classroom classroom(lesson(), 4);
  classroom.until_ballot(first, 2);
  ASSERT_TRUE(classroom.vote(0, 0));
  const State before = classroom.room;
  EXPECT_EQ(classroom.vote(1, 0).error().cause, Cause::not_your_turn);
  EXPECT_EQ(classroom.vote(2, 7).error().cause, Cause::illegal_move);
  EXPECT_EQ(classroom.vote(0, 1).error().cause, Cause::already_answered);
  EXPECT_EQ(classroom.move(2, Vote{PromptId{0}, 0}).error().cause, Cause::too_late);
  EXPECT_EQ(static_cast<const State&>(classroom.room), before);
}

TEST(Deadlines, PupilsWhoNeverActCannotStallAGame) {
  Classroom classroom(lesson(), 2);
  ASSERT_TRUE(classroom.perform(Control::start));
  while (!classroom.room.game.ending) ASSERT_LE(classroom.tick(), 30s);
  EXPECT_EQ(classroom.room.game.ending->cause, board::EndCause::trophies);
}

TEST(Deadlines, TheBellEndsTheGameAfterShowingAnOpenQuestionsKey) {
  room::Setup setup = lesson();
  setup.settings.minutes = 1;
  setup.settings.time_limit = 300;
  Classroom classroom(setup, 2);
  classroom.wait(10min);
  ASSERT_TRUE(classroom.perform(Control::start));
  classroom.wait(1min);
  EXPECT_EQ(classroom.quiz().step, QuizStep::revealed);
  classroom.tick();
  EXPECT_EQ(classroom.stage().ending.value().cause, board::EndCause::bell);
}

TEST(Pause, StopsTheClockAndHidesTheQuestionButKeepsAnAnswerOnItsWay) {
  Classroom classroom(lesson(), 2);
  classroom.until_round_quiz();
  const PromptId id = classroom.quiz().id;
  ASSERT_TRUE(classroom.perform(Control::pause));
  const Millis paused_at = classroom.now;
  classroom.wait(1h);
  EXPECT_FALSE(classroom.seen_by(0).quiz);
  EXPECT_TRUE(classroom.move(0, Answer{id, 0, {0}, {}}));
  EXPECT_EQ(classroom.move(0, Buzz{id}).error().cause, Cause::paused);
  ASSERT_TRUE(classroom.perform(Control::resume));
  classroom.now = paused_at;
  EXPECT_EQ(classroom.room.now, paused_at);
  EXPECT_EQ(classroom.quiz().timer.value().remaining_ms, 30s);
}

TEST(Pause, AReopenedGameComesBackPausedWithEveryoneAway) {
  Classroom classroom(lesson(), 2);
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.perform(Reopen{}));
  EXPECT_EQ(classroom.stage().paused, PauseCause::restart);
  EXPECT_FALSE(classroom.stage().crews[0].members[0].present);
}

TEST(Settings, TheDefaultsPlayAndFaultyOnesAreRefused) {
  const auto refused = [](auto change) {
    room::Settings settings = lesson().settings;
    change(settings);
    return !check(settings);
  };
  EXPECT_FALSE(refused([](auto&) {}));
  EXPECT_TRUE(refused([](auto& settings) { settings.crews = 1; }));
  EXPECT_TRUE(refused([](auto& settings) { settings.crews = 7; }));
  EXPECT_TRUE(refused([](auto& settings) { settings.minutes = -1; }));
  EXPECT_TRUE(refused([](auto& settings) {
    settings.time_limit = 0;
    settings.quiz_mode = quiz::QuizMode::buzz;
  }));
  EXPECT_TRUE(refused([](auto& settings) {
    settings.game_mode = board::GameMode::team;
    settings.teams = {0, 0, 1, 1, 1, 1};
  }));
}

TEST(Settings, TheTeacherMaySayWhichCrewsAreATeam) {
  room::Setup setup = lesson(quiz::QuizMode::normal, board::GameMode::team);
  setup.settings.teams = {1, 0, 0, 0, 0, 0};
  EXPECT_EQ(Classroom(setup, 0).stage().crews[0].team, 1);
}

}  // namespace
}  // namespace qi::test
