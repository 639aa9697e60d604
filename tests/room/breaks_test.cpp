#include "room/rules/common/breaks.hpp"

#include <gtest/gtest.h>

#include "formats/stored/records.hpp"
#include "room/state/apply.hpp"
#include "support/classroom.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using isles::Isle;

void until_break(Classroom& classroom) {
  while (!classroom.stage().isle && !classroom.room.game.ending) classroom.tick();
}

// In the first round pupil 0 gets four right and pupil 1 none. Then a break is being played.
Classroom on_break(int pupils = 4) {
  Classroom classroom(class_lesson(), pupils);
  classroom.until_round_quiz();
  for (int card = 0; card < 4; ++card) {
    classroom.answer_card(0, true);
    classroom.answer_card(1, false);
  }
  classroom.order(CallBreak{Isle::flood}).value();
  until_break(classroom);
  classroom.tick();
  return classroom;
}

Result<> score(Classroom& classroom, int pupil, int percent) {
  const PromptId id = std::get<Break>(classroom.room.activity).id;
  return classroom.perform(Score{id, static_cast<SeatId>(pupil), {percent}});
}

std::vector<int> results(Classroom& classroom) {
  classroom.tick();
  return classroom.stage().isle.value().results;
}

TEST(Breaks, EachThatIsSwitchedOnComesOnceBetweenRoundsAndTakesUnderTwoMinutes) {
  for (room::Setup setup : {class_lesson(), lesson()}) {
    setup.settings.minutes = 25;
    setup.settings.breaks = {Isle::duel, Isle::flood, Isle::trials};
    Classroom classroom(setup, 4);
    classroom.until_round_quiz();
    for (const Isle isle : setup.settings.breaks) {
      until_break(classroom);
      const Millis opened = classroom.now;
      EXPECT_EQ(classroom.stage().isle.value().isle, isle);
      EXPECT_FALSE(classroom.perform(Control::add_time));
      classroom.tick();
      ASSERT_TRUE(score(classroom, 0, 100));
      while (!classroom.stage().sprint && !classroom.stage().quiz) classroom.tick();
      EXPECT_LE(classroom.now - opened, 2min);
    }
    until_break(classroom);
    EXPECT_EQ(classroom.room.breaks_taken, setup.settings.breaks);
  }
}

TEST(Breaks, NoneIsCalledThatWouldRunPastTheBell) {
  room::Setup setup = class_lesson();
  setup.settings.minutes = 1;
  Classroom classroom(setup, 2);
  classroom.until_round_quiz();
  EXPECT_EQ(classroom.order(CallBreak{Isle::duel}).error().cause, Cause::too_late);
}

TEST(Breaks, OnlyRightAnswersSinceTheLastBreakBuyAnAdvantage) {
  Classroom classroom = on_break();
  EXPECT_EQ(classroom.seen_by(0).isle.value().edge, 50);
  EXPECT_EQ(classroom.seen_by(1).isle.value().edge, 0);
  ASSERT_TRUE(classroom.order(CallBreak{Isle::duel}));
  while (!classroom.stage().sprint) classroom.tick();
  classroom.answer_card(0, true);
  until_break(classroom);
  EXPECT_EQ(classroom.seen_by(0).isle.value().right, 1);
}

TEST(Breaks, ACrewsResultIsTheMeanOfThoseWhoPlayedAndEachPupilsBestStands) {
  Classroom classroom = on_break();
  for (const auto& [pupil, percent] : {std::pair{0, 80}, {0, 10}, {2, 40}, {1, 90}}) {
    ASSERT_TRUE(score(classroom, pupil, percent));
  }
  EXPECT_EQ(results(classroom), (std::vector{60, 90}));
  EXPECT_EQ(score(classroom, 3, 100).error().cause, Cause::too_late);
}

TEST(Breaks, ACrewInWhichNobodyPlayedLosesNoGround) {
  Classroom classroom = on_break();
  ASSERT_TRUE(score(classroom, 0, 70));
  EXPECT_EQ(results(classroom), (std::vector{70, 70}));
}

TEST(Breaks, TheBestResultEarnsLessThanOneRoundOfRightAnswers) {
  Classroom classroom = on_break();
  ASSERT_TRUE(score(classroom, 0, 100));
  ASSERT_TRUE(score(classroom, 1, 0));
  const std::vector<board::Piece> before = classroom.room.game.pieces;
  while (classroom.stage().isle) classroom.tick();
  const std::vector<board::Piece>& after = classroom.room.game.pieces;
  EXPECT_GT(after[0].points, before[0].points);
  EXPECT_LT(after[0].points - before[0].points,
            classroom.tuning.board.together.points_for_all * classroom.room.game.scale);
  EXPECT_EQ(after[0].buffs.size(), before[0].buffs.size() + 1);
  EXPECT_EQ(after[1], before[1]);
}

TEST(Breaks, AResultIsShownOnlyToItsPupilOutlivesARestartAndCanBeErased) {
  Classroom classroom = on_break();
  ASSERT_TRUE(score(classroom, 0, 70));
  ASSERT_TRUE(classroom.perform(Reopen{}));
  EXPECT_EQ(classroom.seen_by(0).isle.value().mine, Feat{70});
  EXPECT_FALSE(classroom.seen_by(2).isle.value().mine || classroom.stage().isle.value().mine);
  for (const bool erased : {false, true}) {
    Room rebuilt(classroom.room.setup);
    for (Entry entry : classroom.entries) {
      entry.events = formats::read_events(formats::write_events(entry.events)).value();
      if (erased) forget(entry.events, SeatId{0});
      apply(rebuilt, entry);
    }
    EXPECT_EQ(rebuilt.activity == classroom.room.activity, !erased);
    EXPECT_EQ(std::get<Break>(rebuilt.activity).feats.empty(), erased);
  }
}

TEST(Breaks, DuelsArePairedAcrossCrews) {
  const Classroom classroom(class_lesson(), 9);
  const auto seats = classroom.room.seated() | std::ranges::to<std::vector>();
  std::multiset<SeatId> paired;
  for (const auto& [one, other] : pair_up(classroom.room, seats, 1)) {
    paired.insert(one);
    if (!other) continue;
    paired.insert(*other);
    EXPECT_NE(classroom.room.seat(one).crew, classroom.room.seat(*other).crew);
  }
  EXPECT_EQ(paired, std::multiset(seats.begin(), seats.end()));
}

}  // namespace
}  // namespace qi::test
