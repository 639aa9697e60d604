#include <gtest/gtest.h>

#include <map>
#include <set>

#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;

// Every value that `measure` gives after the first crew steps onto the tile after its home.
template <class Measure>
std::set<int> outcomes(const Table& prepared, Measure measure) {
  std::set<int> seen;
  for (std::uint64_t attempt = 0; attempt < 200; ++attempt) {
    Table table = prepared;
    table.seed = attempt * 1000;
    table.roll(first, {1});
    seen.insert(measure(table[first]));
  }
  return seen;
}

int points(const Piece& crew) {
  return crew.points;
}

TEST(Tiles, ANormalTileDoesNothingAndNoTileActsInPassing) {
  Table table("0GLTQ..1.");
  Piece expected = table[first];
  expected.tile = tile(5);
  table.roll(first, {5});
  EXPECT_EQ(table[first], expected);
}

TEST(Tiles, GainPaysOneToFiveTimesTheMultiplierWithHalvesToEven) {
  const std::map<int, std::set<int>> pays{{1, {1, 2, 3, 4, 5}},
                                          {2, {2, 3, 4, 6, 8}},
                                          {3, {2, 4, 6, 8, 10}},
                                          {4, {2, 5, 8, 10, 12}},
                                          {5, {3, 6, 9, 12, 15}}};
  for (const auto& [milestone, expected] : pays) {
    Table table("0G..1.");
    table.game.milestone = milestone;
    EXPECT_EQ(outcomes(table, points), expected);
  }
}

TEST(Tiles, GainIsDoubledOrTripledAfterRounding) {
  Table table("0G..1.");
  table.game.milestone = 2;
  table[first].buffs = {{BuffKind::double_points, 2, 3}};
  EXPECT_EQ(outcomes(table, points), (std::set{4, 6, 8, 12, 16}));
  table[first].buffs.push_back({BuffKind::triple_points, 3, 3});
  EXPECT_EQ(outcomes(table, points), (std::set{6, 9, 12, 18, 24}));
}

TEST(Tiles, LoseTakesTheMultiplierButNoBuffAndStopsAtZero) {
  Table table("0L..1.");
  table.game.milestone = 2;
  table[first].points = 5;
  table[first].buffs = {{BuffKind::triple_points, 3, 3}};
  EXPECT_EQ(outcomes(table, points), (std::set{3, 2, 1, 0}));
}

TEST(Tiles, ATrapDealsOneOrTwoWhateverTheMilestone) {
  Table table("0T..1.");
  table.game.milestone = 5;
  EXPECT_EQ(outcomes(table, [](const Piece& crew) { return crew.health; }), (std::set{4, 5}));
}

TEST(Tiles, ATrapCanKnockOut) {
  Table table("0T..1.");
  table[first].health = 1;
  table[first].points = 10;
  table.roll(first, {1});
  EXPECT_FALSE(table[first].standing());
  EXPECT_EQ(table[first].points, 5);
}

TEST(Tiles, AQuizTileIsForThatCrewAloneAndThenTheTurnEnds) {
  Table table("0...1Q..");
  table.roll(second, {1});
  EXPECT_EQ(quiz_entrants(table.game), std::vector{second});
  table.command(SettleQuiz{{quiz::Reward::small}});
  table.play_on();
  EXPECT_EQ(table[second].buffs.size(), 1);
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

TEST(Tiles, APortalMovesToAnotherAtRandomWhichDoesNotAct) {
  const auto place = [](const Piece& crew) { return static_cast<int>(crew.tile); };
  EXPECT_EQ(outcomes(Table("0P.P.1P."), place), (std::set{3, 6}));
  EXPECT_EQ(outcomes(Table("0P...1.."), place), std::set{1}) << "A lone portal does nothing.";
}

TEST(Tiles, ARerollRollsAndMovesAgain) {
  Table table("0R..G...1.");
  table.roll(first, {1});
  table.command(Advance{});
  table.choose(Roll{}, {3});
  EXPECT_EQ(table[first].tile, tile(4));
  EXPECT_GT(table[first].points, 0);
}

TEST(Homes, AnyHomeHealsTwoButOnlyACrewsOwnGivesATrophy) {
  Table table("01....");
  table[second].tile = tile(4);
  table[first].health = 1;
  table[first].points = 50;
  table.roll(first, {1});
  EXPECT_EQ(table[first].health, 3);
  EXPECT_EQ(table[first].trophies, 0);
}

TEST(Homes, EachTrophyNeedsItsPointsWhichAreNotSpent) {
  int trophies = 0;
  for (const int cost : {5, 15, 30, 50, 100}) {
    for (const int held : {cost - 1, cost, 1000}) {
      Table table(".0..1.");
      table[first] = {.health = 6, .max_health = 6, .points = held, .trophies = trophies};
      table.roll(first, {1});
      EXPECT_EQ(table[first].trophies, held < cost ? trophies : trophies + 1);
      EXPECT_EQ(table[first].points, held);
    }
    ++trophies;
  }
}

TEST(Homes, TheMilestoneIsTheMostTrophiesThatAnyCrewHas) {
  Table table(".0..1.");
  std::vector<int> milestones;
  for (const PieceId crew : {first, first, second, first}) {
    table[crew].points = 99;
    table[crew].tile = tile(crew == first ? 0 : 3);
    table.roll(crew, {1});
    milestones.push_back(table.game.milestone);
  }
  EXPECT_EQ(milestones, (std::vector{1, 2, 2, 3}));
}

TEST(Homes, InCoopALevelAddsHealthAndAPermanentBonusOfTheCrewsChoice) {
  Table table(".0..1.......", GameMode::coop);
  table[first].tile = tile(0);
  table[first].points = 5;
  table.roll(first, {1});
  EXPECT_EQ(table.options(),
            (std::vector<Option>{Upgrade{BuffKind::attack}, Upgrade{BuffKind::defence},
                                 Upgrade{BuffKind::evade}}));
  table.choose(Upgrade{BuffKind::evade});
  EXPECT_EQ(table[first].max_health, 8);
  EXPECT_EQ(table[first].buffs, (Buffs{{BuffKind::evade, 2, std::nullopt}}));
}

TEST(Homes, InCoopTheFifthLevelIsTheLastAndDoesNotEndTheGame) {
  Table table(".0..1.......", GameMode::coop);
  table[first].trophies = 4;
  table[first].points = 999;
  for (int visit = 0; visit < 2; ++visit) {
    table[first].tile = tile(0);
    table.roll(first, {1});
    if (visit == 0) table.choose(Upgrade{});
  }
  EXPECT_EQ(table[first].trophies, 5);
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

}  // namespace
}  // namespace qi::test
