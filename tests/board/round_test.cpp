#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;
using quiz::Reward;

TEST(Round, CrewsStartOnTheirHomesWithSixHealthAndNoPoints) {
  Table table("0..1..");
  EXPECT_EQ(table[second].tile, tile(3));
  EXPECT_EQ(table[second].health, 6);
  EXPECT_EQ(table[second].points, 0);
  EXPECT_EQ(table.game.milestone, 1);
}

TEST(Round, GoesThroughItsPhasesInOrder) {
  Table table("0.......1...............................", GameMode::coop);
  std::vector<Phase> phases{table.game.phase};
  while (table.game.round < 2) {
    Command next = Advance{};
    if (table.game.awaiting_quiz) next = SettleQuiz{{{}, {}}};
    if (table.game.decision) next = Choose{table.game.decision->crew, Roll{}};
    table.boss().tile = tile(20);
    table.command(next);
    if (phases.back() != table.game.phase) phases.push_back(table.game.phase);
  }
  using enum Phase;
  EXPECT_EQ(phases, (std::vector{setup, round_start, quiz,                            //
                                 turn_start, rolling, moving, tile_action, turn_end,  //
                                 turn_start, rolling, moving, tile_action, turn_end,  //
                                 boss_turn, rolling, moving, tile_action, turn_end,   //
                                 round_start}));
}

TEST(Round, IncomeStartsInRoundTwoAndFollowsTheMilestone) {
  for (const auto& [milestone, income] :
       std::map<int, int>{{1, 1}, {2, 3}, {3, 5}, {4, 7}, {5, 10}}) {
    Table table("0..1..");
    table.game.milestone = milestone;
    table.next_round();
    EXPECT_EQ(table[first].points, 0);
    table[first].buffs = {{BuffKind::double_points, 2, {}}};
    table.next_round();
    EXPECT_EQ(table[first].points, income);
    EXPECT_EQ(table[second].points, income);
  }
}

TEST(Round, EachCrewIsRewardedOnItsOwnResult) {
  Table table("0..1..2..");
  table.next_round();
  table.play_on();
  EXPECT_EQ(quiz_entrants(table.game), (std::vector{first, second, third}));
  table.command(SettleQuiz{{Reward::small, std::nullopt, Reward::big}});
  EXPECT_EQ(table[first].buffs.size(), 1);
  EXPECT_TRUE(table[second].buffs.empty());
  EXPECT_EQ(table.all<BuffGained>().back().reward, Reward::big);
}

TEST(Round, OnlyTheCrewAskedMayChooseAndOnlyAmongItsOptions) {
  Table table("0..1..");
  table.game.turn = first;
  table.game.phase = Phase::rolling;
  table.command(Advance{});
  Random random(1);
  const auto cause = [&](const Command& command) {
    return decide(table.game, table.rules(), command, random).error().cause;
  };
  EXPECT_EQ(cause(Choose{second, Roll{}}), Cause::not_your_turn);
  EXPECT_EQ(cause(Choose{first, Fight{second}}), Cause::illegal_move);
  EXPECT_EQ(cause(Advance{}), Cause::too_early);
  EXPECT_EQ(cause(SettleQuiz{{{}, {}}}), Cause::illegal_move);
  table.command(End{});
  EXPECT_EQ(cause(Advance{}), Cause::game_over);
}

TEST(Buffs, ATimedBuffLastsItsRoundsAndAnotherForEver) {
  Table table("0..1..");
  table[first].buffs = {{BuffKind::attack, 1, 3}, {BuffKind::attack, 2, {}}};
  std::vector<int> attack;
  for (int round = 0; round < 5; ++round) {
    attack.push_back(total(table[first].buffs).attack);
    table.next_round();
  }
  EXPECT_EQ(attack, (std::vector{3, 3, 3, 2, 2}));
}

TEST(Buffs, StatsAndDiceAddTogetherButOnlyTheLargerPointsBuffCounts) {
  using enum BuffKind;
  const Bonuses sum = total({{attack, 1},
                             {attack, 3},
                             {defence, 2},
                             {defence, 1},
                             {evade, 1},
                             {evade, 1},
                             {extra_die, 1},
                             {extra_die, 1},
                             {triple_points, 3},
                             {double_points, 2}});
  EXPECT_EQ((std::vector{sum.attack, sum.defence, sum.evade, sum.dice, sum.points_factor}),
            (std::vector{4, 3, 2, 2, 3}));
  EXPECT_EQ(total({{double_points, 2}, {double_points, 2}}).points_factor, 2);
}

TEST(Buffs, ARewardIsOneBuffDrawnByTheTable) {
  using enum BuffKind;
  const std::map<Reward, BuffTable> expected{{Reward::small,
                                              {{30, {attack, 1, 3}},
                                               {30, {defence, 1, 3}},
                                               {30, {evade, 1, 3}},
                                               {10, {double_points, 2, 3}}}},
                                             {Reward::medium,
                                              {{25, {attack, 2, 3}},
                                               {25, {defence, 2, 3}},
                                               {25, {evade, 2, 3}},
                                               {20, {double_points, 2, 4}},
                                               {5, {extra_die, 1, 3}}}},
                                             {Reward::big,
                                              {{19, {attack, 3, 4}},
                                               {19, {defence, 3, 4}},
                                               {19, {evade, 3, 4}},
                                               {19, {double_points, 2, 5}},
                                               {13, {triple_points, 3, 5}},
                                               {11, {extra_die, 1, 3}}}}};
  constexpr int draws = 20'000;
  for (const auto& [reward, chances] : expected) {
    Table table("0..1..");
    for (int draw = 0; draw < draws; ++draw) {
      table[first].buffs.clear();
      table.game.awaiting_quiz = true;
      table.command(SettleQuiz{{reward, std::nullopt}});
    }
    const std::vector<BuffGained> gained = table.all<BuffGained>();
    ASSERT_EQ(gained.size(), draws);
    for (const BuffChance& chance : chances) {
      const auto count = std::ranges::count(gained, chance.buff, &BuffGained::buff);
      EXPECT_NEAR(100.0 * static_cast<double>(count) / draws, chance.weight, 1);
    }
  }
}

TEST(Ending, TheFirstCrewToFiveTrophiesWins) {
  Table table(".0...1..");
  table[first] = {.tile = tile(0), .health = 6, .max_health = 6, .points = 100, .trophies = 4};
  table[second].points = 500;
  table.roll(first, {1});
  EXPECT_EQ(table.game.ending, (Ending{EndCause::trophies, {first}, {1, 2}}));
}

TEST(Ending, InTeamModeThatCrewsWholeTeamWins) {
  Table table("0..1..2..3..", GameMode::team);
  table[third].tile = tile(5);
  table[third].points = 100;
  table[third].trophies = 4;
  table.roll(third, {1});
  EXPECT_EQ(table.game.ending.value().winners, (std::vector{first, third}));
}

TEST(Ending, AtTheBellTrophiesAndThenPointsDecide) {
  Table table("0..1..2..");
  table[first].points = 90;
  table[second].trophies = table[third].trophies = 1;
  table[third].points = 1;
  table.command(End{EndCause::bell});
  EXPECT_EQ(table.game.ending, (Ending{EndCause::bell, {third}, {3, 2, 1}}));
}

TEST(Ending, ATieIsShared) {
  Table table("0..1..2..");
  table[first].points = table[third].points = 4;
  table.command(End{EndCause::bell});
  EXPECT_EQ(table.game.ending, (Ending{EndCause::bell, {first, third}, {1, 3, 1}}));
}

TEST(Ending, ABossStillStandingAtTheBellHasWon) {
  Table table("0..1..", GameMode::coop);
  table.boss().health = 1;
  table.command(End{EndCause::bell});
  EXPECT_TRUE(table.game.ending.value().winners.empty());
}

}  // namespace
}  // namespace qi::test
