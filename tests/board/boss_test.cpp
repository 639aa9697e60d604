#include "board/boss.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;

// The boss is on the first tile.
Table coop(std::string_view loop) {
  Table table(loop, GameMode::coop);
  table.boss().tile = tile(0);
  return table;
}

TEST(Boss, HasTwentyHealthForEachCrewAfterTheFirst) {
  EXPECT_EQ(coop(".01.").boss().health, 20);
  EXPECT_EQ(coop(".012345.").boss().health, 100);
}

TEST(Boss, StartsFarthestInAStraightLineFromTheNearestCrew) {
  Table table("0.......1..", GameMode::coop);
  EXPECT_EQ(table.boss().tile, tile(4));
  table.board.tiles[1].z = 5;
  EXPECT_EQ(lair(table.board), tile(1));
}

TEST(Boss, RollsTwoDiceToMove) {
  Table table = coop("............01");
  table.roll(table.game.boss(), {3, 6});
  EXPECT_EQ(table.boss().tile, tile(9));
}

TEST(Boss, TakesTheForkNearestToAStandingCrew) {
  for (const PieceId fallen : {first, second}) {
    Table table = coop("......0......1");
    table.fork(1, 10);
    table[fallen].health = 0;
    table.roll(table.game.boss(), {1, 1});
    EXPECT_EQ(table.boss().tile, tile(fallen == first ? 10 : 2));
  }
}

TEST(Boss, TakesAnyForkIfItCanReachNoCrew) {
  std::set<TileId> reached;
  Table table = coop("......0......1");
  table.fork(1, 10);
  table[first].health = table[second].health = 0;
  for (int turn = 0; turn < 30; ++turn) {
    table.boss().tile = tile(0);
    table.roll(table.game.boss(), {1, 1});
    reached.insert(table.boss().tile);
  }
  EXPECT_EQ(reached, (std::set{tile(2), tile(10)}));
}

TEST(Boss, StopsToFightACrewThatItMeetsRollsOneDieAndNeverEvades) {
  Table table = coop("..0......1");
  table.roll(table.game.boss(), {4, 4});
  table.command(Advance{}, {5});
  table.choose(Brace{Stance::defend}, {2});
  table.choose(Roll{}, {1});
  table.command(Advance{}, {6});
  table.play_on();
  EXPECT_EQ(table[first].health, 3);
  EXPECT_EQ(table.boss().health, 19);
  EXPECT_EQ(table.all<Replied>().back().stance, Stance::defend);
  EXPECT_EQ(table.boss().tile, tile(2));
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

TEST(Boss, IsAffectedOnlyByPortalsAndRerolls) {
  for (const char type : std::string_view("GLTQ0")) {
    Table table = coop(std::string("..") + type + "...01");
    table[first].tile = tile(7);
    table.boss().health = 10;
    Piece expected = table.boss();
    expected.tile = tile(2);
    table.roll(table.game.boss(), {1, 1});
    EXPECT_EQ(table.boss(), expected);
    EXPECT_EQ(table.game.phase, Phase::turn_end);
  }
  Table table = coop("..R.P...P.01");
  table.roll(table.game.boss(), {1, 1});
  table.command(Advance{}, {1, 1});
  table.play_on();
  EXPECT_EQ(table.boss().tile, tile(8));
}

TEST(Boss, GainsATimedAttackDefenceOrDiceBuffAtEachNewMilestone) {
  std::set<BuffKind> kinds;
  for (std::uint64_t attempt = 0; attempt < 40; ++attempt) {
    Table table = coop("..0...1");
    table.seed = attempt * 1000;
    table[first] = {.tile = tile(1), .health = 6, .max_health = 6, .points = 15, .trophies = 1};
    table.roll(first, {1});
    ASSERT_EQ(table.boss().buffs.size(), 1);
    EXPECT_TRUE(table.boss().buffs[0].rounds);
    kinds.insert(table.boss().buffs[0].kind);
  }
  EXPECT_EQ(kinds, (std::set{BuffKind::attack, BuffKind::defence, BuffKind::extra_die}));
}

TEST(Boss, HealsOnlyWhileNoCrewStandsAndOnlyUpToItsCap) {
  Table table = coop(".........01");
  table.boss().health = 1;
  table[first].health = 0;
  table.roll(table.game.boss(), {1, 1});
  EXPECT_EQ(table.boss().health, 1);
  table[second].health = 0;
  for (int turn = 0; turn < 10; ++turn) table.roll(table.game.boss(), {1, 1});
  EXPECT_EQ(table.boss().health, 6);
}

TEST(Boss, BeatenByACrewGivesEveryoneTheWin) {
  Table table = coop("...1....0");
  table.boss().health = 1;
  table.roll(first, {2});
  table.choose(Fight{table.game.boss()});
  table.choose(Roll{}, {1});
  table.command(Advance{});
  table.play_on();
  EXPECT_EQ(table.game.ending, (Ending{EndCause::boss_beaten, {first, second}, {1, 1}}));
}

}  // namespace
}  // namespace qi::test
