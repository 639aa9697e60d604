#include <gtest/gtest.h>

#include "room/rules/common/breaks.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using isles::Isle;

const std::vector all_isles{Isle::duel, Isle::flood, Isle::trials};

std::vector<Isle> play_out(Classroom& classroom) {
  while (!classroom.room.game.ending) classroom.tick();
  return classroom.room.breaks_taken;
}

// Pupil 0 has full marks in a duel that is still being played.
Classroom in_duel(room::Setup setup) {
  Classroom classroom(std::move(setup), 2);
  classroom.until_round_quiz();
  classroom.order(CallBreak{Isle::duel}).value();
  while (!classroom.stage().isle) classroom.tick();
  classroom.tick();
  classroom.perform(Score{classroom.stage().isle.value().id, SeatId{0}, {100}}).value();
  return classroom;
}

TEST(BreakFitting, EveryBreakThatThePlanPromisesIsPlayedAndTheRestAreNamed) {
  for (room::Setup setup : {class_lesson(), lesson()}) {
    for (const int minutes : {2, 3, 4, 5, 6, 7, 8, 10, 15}) {
      setup.settings.minutes = minutes;
      setup.settings.breaks = all_isles;
      Classroom classroom(setup, 4);
      // Nobody acts here, so a crew is given only the time that one usually takes.
      classroom.tuning.waits.roll_ms = classroom.tuning.waits.vote_ms = 2s;
      classroom.tuning.board.trophy_costs = {9999};
      const BreakPlan plan = plan_breaks(setup.settings, classroom.tuning);
      classroom.until_round_quiz();
      EXPECT_EQ(play_out(classroom), plan.coming)
          << minutes << " minutes, pace " << static_cast<int>(classroom.room.game.pace);
      EXPECT_EQ(plan.coming.size() + plan.left_out.size(), all_isles.size());
      setup.settings.minutes += plan.minutes_short;
      EXPECT_EQ(plan_breaks(setup.settings, classroom.tuning).coming, all_isles);
    }
  }
}

TEST(BreakFitting, ACalledBreakThatNoLongerFitsHoldsBackNoOther) {
  room::Setup setup = class_lesson();
  setup.settings.minutes = 3;
  setup.settings.breaks = {Isle::flood};
  Classroom classroom(setup, 2);
  classroom.tuning.breaks.flood_ms = 10s;
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.order(CallBreak{Isle::duel}));
  while (!classroom.stage().isle && !classroom.room.game.ending) classroom.tick();
  EXPECT_EQ(classroom.room.breaks_taken, std::vector{Isle::flood});
  EXPECT_EQ(plan_breaks(classroom.room, classroom.tuning, classroom.now).left_out,
            std::vector{Isle::duel});
  ASSERT_TRUE(classroom.perform(Control::delay_bell));
  EXPECT_EQ(play_out(classroom), (std::vector{Isle::flood, Isle::duel}));
}

TEST(BreakFitting, EndingTheGameInABreakPaysItAsItStands) {
  Classroom classroom = in_duel(class_lesson());
  const int before = classroom.room.game.pieces[0].points;
  ASSERT_TRUE(classroom.perform(Control::end));
  EXPECT_EQ(classroom.room.status(), Status::ended);
  EXPECT_GT(classroom.room.game.pieces[0].points, before);
}

TEST(BreakFitting, ABreakIsPaidThoughTheBellHasGone) {
  room::Setup setup = lesson();
  setup.settings.minutes = 10;
  Classroom classroom = in_duel(setup);
  const int before = classroom.room.game.pieces[0].points;
  classroom.now = classroom.room.bell.value();
  ASSERT_TRUE(classroom.perform(Tick{}));
  play_out(classroom);
  EXPECT_GT(classroom.room.game.pieces[0].points, before);
}

}  // namespace
}  // namespace qi::test
