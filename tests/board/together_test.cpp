#include <gtest/gtest.h>

#include <algorithm>

#include "board/powers.hpp"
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

TEST(Together, ACrewsShareSetsItsPointsInProportionAndItsReward) {
  Table table = together("0.1.2.3.4.");
  table.game.milestone = 3;
  settle(table, {{100}, {71}, {40}, {29}, {0}});
  std::vector<int> points;
  for (const Piece& crew : table.game.pieces) points.push_back(crew.points);
  EXPECT_EQ(points, (std::vector{200, 142, 80, 58, 0}));
  std::vector<Reward> rewards;
  for (const BuffGained& gained : table.all<BuffGained>()) rewards.push_back(gained.reward.value());
  EXPECT_EQ(rewards, (std::vector{Reward::big, Reward::medium, Reward::small}));
}

TEST(Together, AFightBuffIsGivenOnlyNearTheBossAndLastsUntilAFight) {
  const auto is_for_a_fight = [](const BuffGained& gained) {
    return gained.buff.until_fight.has_value();
  };
  Table rivals = together("0.1...");
  Table far = together("01" + std::string(40, '.'), GameMode::coop);
  Table near = together("0.1...", GameMode::coop);
  near.boss().health = far.boss().health = near.boss().max_health = 100'000;
  for (Table* table : {&rivals, &far, &near}) {
    for (int round = 0; round < 20; ++round) {
      settle(*table, {{100}, {100}});
      table->next_round();
    }
  }
  EXPECT_TRUE(std::ranges::none_of(rivals.all<BuffGained>(), is_for_a_fight));
  EXPECT_TRUE(std::ranges::none_of(far.all<BuffGained>(), is_for_a_fight));
  EXPECT_EQ(std::ranges::count_if(near.all<BuffGained>(), is_for_a_fight), 2);
  EXPECT_EQ(total(near[first].buffs).attack, 3);
  apply(near.game, ExchangeBegan{first, near.game.boss()});
  apply(near.game, FightEnded{});
  EXPECT_EQ(total(near[first].buffs).attack, 0);
  EXPECT_EQ(total(near[second].buffs).attack, 3);
}

TEST(Together, InCoopTheSharesStrikeTheBossAndCanBeatIt) {
  Table table = together("0.1...", GameMode::coop);
  table.tuning.boss.strike_percent = {100, 100};
  settle(table, {{100}, {50}});
  EXPECT_EQ(table.boss().max_health - table.boss().health, 150);
  table.boss().health = 1;
  settle(table, {{50}, {0}});
  EXPECT_EQ(table.game.ending.value().cause, EndCause::boss_beaten);
}

TEST(Together, AQuizTileDoublesTheCrewsPointsInTheNextRoundOnly) {
  Table table = together("0Q..1...");
  table.roll_together({1, 1, 1, 1});
  move(table, {{0}, {0}});
  const int before = table[first].points;
  settle(table, {{100}, {100}});
  EXPECT_EQ(table[first].points, before + 200);
  settle(table, {{100}, {100}});
  EXPECT_EQ(table[first].points, before + 300);
}

TEST(Together, ACrewWalksEitherDieOrBothAndIsPaidForWhatItKeeps) {
  Table table = together("0.........1.........");
  table.roll_together({2, 5, 1, 1});
  const std::vector<Route> routes = table.game.offers[0].routes;
  ASSERT_EQ(ends(table.game.offers[0]), (std::vector{tile(2), tile(5), tile(7)}));
  EXPECT_EQ(routes[0].points, (Range{40, 40}));
  EXPECT_EQ(routes[1].points, (Range{16, 16}));
  EXPECT_EQ(std::pair(routes[2].kept, routes[2].steps_home), std::pair(0, 13));
  Random random(1);
  EXPECT_FALSE(decide(table.game, table.rules(), TakeRoutes{{{3}, {}}}, random));
  EXPECT_FALSE(decide(table.game, table.rules(), Advance{}, random));
  move(table, {{0}, {}});
  EXPECT_EQ(table[first].points, 40);
}

TEST(Together, ARouteThatIsWorseInEveryWayIsLeftOut) {
  Table table = together("0.G..L....1.........");
  table.roll_together({2, 5, 1, 1});
  ASSERT_EQ(ends(table.game.offers[0]), (std::vector{tile(2), tile(7)}));
  EXPECT_EQ(table.game.offers[0].routes[0].points, (Range{60, 140}));
}

TEST(Together, ASpareStepReachesTheNextTileAndIsSpent) {
  Table table = together("0..G......1.........");
  table[first].spare_steps = 1;
  table.roll_together({2, 6, 1, 1});
  ASSERT_EQ(ends(table.game.offers[0]).at(1), tile(3));
  move(table, {{1}, {}});
  EXPECT_EQ(table[first].spare_steps, 0);
}

TEST(Together, StoppingAtHomeForATrophyIsOneOfTheOutcomesAndPaysAtOnce) {
  Table table = together(".0......1...");
  table[first].tile = tile(0);
  table[first].points = table.tuning.next_cost(table.game, table[first]).value();
  table.roll_together({4, 4, 1, 1});
  EXPECT_EQ(table.game.offers[0].routes[0].aim, Aim::trophy);
  EXPECT_EQ(table.game.offers[0].routes[0].points.low, 332);
  move(table, {{0}, {}});
  EXPECT_EQ(table[first].trophies, 1);
  EXPECT_TRUE(std::ranges::contains(table.all<PointsChanged>(), PointsCause::trophy,
                                    &PointsChanged::cause));
}

TEST(Together, CrewsVoteOnAStanceOnlyWhenAFightCanComeAndThenFightOnceByIt) {
  Table apart = together("0....1.......");
  apart.roll_together({2, 2, 2, 2});
  EXPECT_FALSE(apart.game.offers[0].fight_can_come);

  Table table = together("0.1.......");
  table[first].health = table[second].health = table[first].max_health = table[second].max_health =
      20;
  table.roll_together({3, 3, 1, 1});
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
  table.roll_together({3, 3, 4, 4, 2, 2});
  move(table, {{0}, {0}, {0}});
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

TEST(Together, AKnockedOutCrewDropsAFifthAndIsBackForTheNextRound) {
  Table table = together("0.........1.................");
  table.board.tiles[1].type = table.board.tiles[2].type = TileType::trap;
  table[first].health = 1;
  table[first].points = 92;
  table.roll_together({1, 1, 1, 1});
  move(table, {{0}, {}});
  EXPECT_EQ(table.all<KnockedOut>().size(), 1);
  EXPECT_EQ(table[first].points, 80);
  EXPECT_TRUE(table[first].standing());
}

TEST(Together, AtTheBellPointsDecide) {
  Table table = together("0.1.2.");
  table[first].trophies = 1;
  table[second].points = 16;
  table[third].points = 14;
  table.command(End{EndCause::bell});
  EXPECT_EQ(table.game.ending.value().places, (std::vector{3, 1, 2}));
}

PowerCard card_with(Table& table, Power power, Hands hands = {}) {
  for (int seed = 0;; ++seed) {
    for (const PowerCard& card :
         draw_powers(table.game, table.rules(), first, hands, Random(seed))) {
      if (card.power == power && card.stars == 1) return card;
    }
  }
}

void play(Table& table, const PowerCard& card, std::optional<TileId> spot = {}) {
  land(table.game, play_power(table.game, table.rules(), first, card, spot).value());
}

TEST(Cards, AreSharedOutAmongACrewsPupils) {
  Table table = together("0.........1.........");
  EXPECT_EQ(card_with(table, Power::coin, {4, 4}).amount * 4, card_with(table, Power::coin).amount);
  EXPECT_EQ(card_with(table, Power::coin, {6, 3}).amount,
            card_with(table, Power::coin, {3, 3}).amount);
}

TEST(Cards, ACoinIsCollectedOnTheWayDoubledByLandingOrPaidAtTheEnd) {
  Table table = together("0.........1.........");
  const PowerCard coin = card_with(table, Power::coin);
  EXPECT_FALSE(play_power(table.game, table.rules(), first, coin, tile(9)));
  for (const int spot : {2, 4, 6}) play(table, coin, tile(spot));
  table.roll_together({2, 2, 1, 1});
  ASSERT_EQ(ends(table.game.offers[0]), std::vector{tile(4)});
  EXPECT_EQ(table.game.offers[0].routes[0].points.low, coin.amount * 3);
  move(table, {{0}, {}});
  EXPECT_EQ(table[first].points, coin.amount * 3);
  table.command(End{});
  EXPECT_EQ(table[first].points, coin.amount * 4);
}

TEST(Cards, ASnareCostsTheCrewJustAheadUnlessItHasAShieldAndWearsOff) {
  Table table = together("0.........1.........2.........");
  table[second].points = 900;
  table[third].points = 150;
  table.tuning.together.pip_percent = 0;
  const PowerCard snare = card_with(table, Power::snare);
  ASSERT_EQ(snare.target, third);
  play(table, snare, tile(22));
  Table shielded = table;
  Table waiting = table;
  shielded[third].shields = 1;
  for (Table* each : {&table, &shielded}) {
    each->roll_together({1, 1, 1, 1, 3, 3});
    move(*each, {{0}, {0}, {0}});
  }
  EXPECT_EQ(table[third].points, 150 - snare.amount);
  EXPECT_EQ(table[first].points, 0) << "No points change hands.";
  EXPECT_EQ(std::pair(shielded[third].points, shielded[third].shields), std::pair(150, 0));
  waiting.next_round();
  EXPECT_EQ(waiting.game.drops.size(), 1);
  waiting.next_round();
  EXPECT_TRUE(waiting.game.drops.empty());
}

TEST(Cards, AShotHurtsTheBossButNeverBeatsIt) {
  Table table = together("0.1...", GameMode::coop);
  const PowerCard shot = card_with(table, Power::shot);
  table.boss().health = shot.amount + 5;
  play(table, shot);
  EXPECT_EQ(table.boss().health, 5);
  play(table, shot);
  EXPECT_EQ(table.boss().health, 1);
}

}  // namespace
}  // namespace qi::test
