#include <gtest/gtest.h>

#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;
using Options = std::vector<Option>;

TEST(Moving, ACrewStepsAsManyTilesAsItRolled) {
  Table table("0.......1.");
  table.roll(first, {4});
  EXPECT_EQ(table[first].tile, tile(4));
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

TEST(Moving, ExtraDiceAddToTheRoll) {
  Table table("0..............1.");
  table[first].buffs = {{BuffKind::extra_die, 1, 3}, {BuffKind::extra_die, 1, 3}};
  table.roll(first, {4, 2, 5});
  EXPECT_EQ(table[first].tile, tile(11));
}

TEST(Moving, ACrewChoosesTheWayAtEachFork) {
  Table table("0..........1.");
  table.fork(1, 5);
  table.fork(6, 9);
  table.roll(first, {5});
  EXPECT_EQ(table.options(),
            (Options{Go{Direction::east, tile(2)}, Go{Direction::north, tile(5)}}));
  table.choose(Go{Direction::north, tile(5)});
  table.choose(Go{Direction::east, tile(7)});
  EXPECT_EQ(table[first].tile, tile(8));
}

TEST(Moving, AForkOnTheLastStepWaitsForTheNextMove) {
  Table table("0..........1.");
  table.fork(2, 5);
  table.roll(first, {2});
  EXPECT_TRUE(table.options().empty());
  table.roll(first, {1});
  EXPECT_EQ(table.options().size(), 2);
}

TEST(Moving, ACrewMayStopEarlyOnItsOwnHomeAndTheTileActs) {
  Table table("..0.......1");
  table[first].tile = tile(0);
  table[first].points = 5;
  table.roll(first, {5});
  EXPECT_EQ(table.options(), (Options{StopHome{}, WalkOn{}}));
  Table walker = table;
  table.choose(StopHome{});
  EXPECT_EQ(table[first].tile, tile(2));
  EXPECT_EQ(table[first].trophies, 1);
  walker.choose(WalkOn{});
  EXPECT_EQ(walker[first].tile, tile(5));
  EXPECT_EQ(walker[first].trophies, 0);
}

TEST(Moving, ACrewCannotStopEarlyOnAnotherCrewsHome) {
  Table table("0.1.......");
  table[second].tile = tile(9);
  table.roll(first, {4});
  EXPECT_EQ(table[first].tile, tile(4));
}

TEST(Moving, NobodyStopsEarlyWhereTheyStarted) {
  Table table("0.1.");
  table[second].tile = tile(0);
  table.roll(first, {5});
  EXPECT_EQ(table[first].tile, tile(1));
  EXPECT_EQ(table.all<Asked>().size(), 1);
}

TEST(Meeting, InFreeForAllACrewMayFightOnTheWayOrAtTheEnd) {
  for (const int die : {2, 5}) {
    Table table("0.1.......");
    table[second].health = 1;
    table.roll(first, {die});
    EXPECT_EQ(table.options(), (Options{Fight{second}, WalkOn{}}));
  }
}

TEST(Meeting, InTeamModeACrewMayFightAnOpponentOrHealAnAlly) {
  Table table("0.1...2...", GameMode::team);
  table[third].tile = tile(2);
  table[third].health = table[second].health = 3;
  table.roll(first, {4});
  EXPECT_EQ(table.options(), (Options{Fight{second}, Heal{third}, WalkOn{}}));
}

TEST(Meeting, InCoopACrewMayOnlyHealAnother) {
  Table table("0.1.......", GameMode::coop);
  table[second].health = 3;
  table.roll(first, {4});
  EXPECT_EQ(table.options(), (Options{Heal{second}, WalkOn{}}));
}

TEST(Meeting, AHealGivesTwoUpToFullHealthAndThenTheTileActs) {
  for (const auto& [before, after] : {std::pair{1, 3}, {5, 6}}) {
    Table table("0.G.....1.", GameMode::coop);
    table[second].tile = tile(2);
    table[second].health = before;
    table.roll(first, {4});
    table.choose(Heal{second});
    EXPECT_EQ(table[second].health, after);
    EXPECT_EQ(table[first].tile, tile(2));
    EXPECT_GT(table[first].points, 0);
  }
}

TEST(Meeting, AKnockedOutCrewCannotBeFoughtOrHealed) {
  for (const GameMode mode : {GameMode::ffa, GameMode::coop}) {
    Table table("0.1.......", mode);
    table[second].health = 0;
    table.roll(first, {4});
    EXPECT_EQ(table[first].tile, tile(4));
  }
}

}  // namespace
}  // namespace qi::test
