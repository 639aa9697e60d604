#include <gtest/gtest.h>

#include <algorithm>

#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;
using quiz::Reward;

Table together(std::string_view loop, GameMode mode = GameMode::ffa) {
  Table table(loop, mode);
  table.command(SetPace{Pace::together, 10});
  return table;
}

void settle(Table& table, const std::vector<Share>& shares) {
  table.game.awaiting_quiz = true;
  table.command(SettleShares{shares});
}

// Takes the routes, and plays until the next round begins.
void move(Table& table, const std::vector<RouteChoice>& choices) {
  table.command(TakeRoutes{choices});
  while (table.game.phase != Phase::round_start) table.command(Advance{});
}

std::vector<TileId> ends(const Offer& offer) {
  return offer.routes |
         std::views::transform([](const Route& route) { return route.path.back(); }) |
         std::ranges::to<std::vector>();
}

TEST(Together, ACrewsShareSetsItsPointsAndItsReward) {
  Table table = together("0.1.2.3.");
  table.game.milestone = 3;
  settle(table, {{100}, {75}, {50}, {40}});
  std::vector<int> points;
  for (const Piece& crew : table.game.pieces) points.push_back(crew.points);
  EXPECT_EQ(points, (std::vector{10, 8, 6, 4}));
  std::vector<Reward> rewards;
  for (const BuffGained& gained : table.all<BuffGained>()) rewards.push_back(gained.reward.value());
  EXPECT_EQ(rewards, (std::vector{Reward::big, Reward::medium, Reward::small}));
}

TEST(Together, InCoopTheSharesStrikeTheBossAndCanBeatIt) {
  Table table = together("0.1...", GameMode::coop);
  EXPECT_EQ(table.boss().health, 35);
  settle(table, {{100}, {50}});
  EXPECT_EQ(table.boss().health, 32);
  table.boss().health = 1;
  settle(table, {{50}, {0}});
  EXPECT_EQ(table.game.ending.value().cause, EndCause::boss_beaten);
}

TEST(Together, AQuizTileDoublesTheCrewsPointsInTheNextRoundOnly) {
  Table table = together("0Q..1...");
  table.roll_together({1, 1});
  move(table, {{}, {}});
  const int before = table[first].points;
  settle(table, {{100}, {100}});
  EXPECT_EQ(table[first].points, before + 10);
  settle(table, {{100}, {100}});
  EXPECT_EQ(table[first].points, before + 15);
}

TEST(Together, ACrewIsOfferedAtMostTheThreeBestEndsOfItsRoll) {
  Table table = together("..G..L..G..G...0.1...");
  for (const int to : {4, 7, 10}) table.fork(0, to);
  table[first].tile = tile(0);
  table.tuning.trophy_costs.clear();
  table.board.homes[0] = tile(0);
  for (const int from : {2, 5, 8, 11}) table.board.tiles[from].links = {{Direction::east, tile(0)}};
  table.roll_together({2, 1});
  EXPECT_EQ(ends(table.game.offers[0]), (std::vector{tile(2), tile(8), tile(11)}));
  EXPECT_FALSE(table.game.offers[1].needs_vote());
  Random random(1);
  EXPECT_FALSE(decide(table.game, table.rules(), TakeRoutes{{{3}, {}}}, random));
  EXPECT_FALSE(decide(table.game, table.rules(), Advance{}, random));
}

TEST(Together, StoppingAtHomeForATrophyIsOneOfTheOutcomes) {
  Table table = together(".0......1...");
  table[first].tile = tile(0);
  table[first].points = 5;
  table.roll_together({4, 1});
  EXPECT_EQ(ends(table.game.offers[0]), (std::vector{tile(1), tile(4)}));
  EXPECT_EQ(table.game.offers[0].routes[0].aim, Aim::trophy);
  move(table, {{0}, {}});
  EXPECT_EQ(table[first].trophies, 1);
}

TEST(Together, CrewsVoteOnAStanceOnlyWhenAFightCanComeAndThenFightOnceByIt) {
  Table apart = together("0.1.......");
  apart.roll_together({2, 2});
  EXPECT_FALSE(apart.game.offers[0].fight_can_come);

  Table table = together("0.1.......");
  table[first].health = table[second].health = table[first].max_health = table[second].max_health =
      20;
  table.roll_together({3, 1});
  EXPECT_TRUE(table.game.offers[0].fight_can_come);
  EXPECT_EQ(table.game.offers[0].routes[0].rivals, std::vector{second});
  move(table, {{0, Stance::evade}, {0, Stance::defend}});
  const std::vector<Replied> replies = table.all<Replied>();
  ASSERT_EQ(replies.size(), 2);
  EXPECT_EQ(std::pair(replies[0].piece, replies[0].stance), std::pair(second, Stance::defend));
  EXPECT_EQ(std::pair(replies[1].piece, replies[1].stance), std::pair(first, Stance::evade));
}

TEST(Together, AnAllyOnTheSameTileIsHealed) {
  Table table = together("0.1.......2.....", GameMode::team);
  table[third].tile = tile(1);
  table[third].health = 1;
  table.roll_together({3, 4, 2});
  move(table, {{}, {}, {}});
  EXPECT_EQ(table[third].health, 3);
}

TEST(Together, AllMoveAtOnceThenArriveInAnOrderThatRotatesAndTheBossMovesLast) {
  Table table = together("0.........1.........2" + std::string(90, '.'), GameMode::coop);
  for (int round = 0; round < 2; ++round) {
    table.roll_together({});
    move(table, {{}, {}, {}});
  }
  std::string order;
  for (const Event& event : table.seen) {
    if (std::holds_alternative<Walked>(event)) order += 'w';
    if (std::holds_alternative<TurnBegan>(event)) order += 'B';
    if (const auto* arrived = std::get_if<Arrived>(&event))
      order += std::to_string(index(arrived->piece));
  }
  EXPECT_EQ(order, "www012Bwwww120Bw");
}

TEST(Together, AKnockedOutCrewMissesTwoMoves) {
  Table table = together("0T........1.................");
  table[first].health = 1;
  std::vector<std::size_t> movers;
  for (int round = 0; round < 4; ++round) {
    table.roll_together({1});
    movers.push_back(table.game.offers.size());
    move(table, std::vector<RouteChoice>(movers.back()));
  }
  EXPECT_EQ(movers, (std::vector<std::size_t>{2, 1, 1, 2}));
}

TEST(Together, AtTheBellPointsDecideWithABonusForEachTrophy) {
  Table table = together("0.1.2.");
  table[first].trophies = 1;
  table[second].points = 16;
  table[third].points = 14;
  table.command(End{EndCause::bell});
  EXPECT_EQ(table.game.ending.value().places, (std::vector{2, 1, 3}));
}

}  // namespace
}  // namespace qi::test
