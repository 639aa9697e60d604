#include <gtest/gtest.h>

#include "board/bot.hpp"
#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;
using mind::Emotion;
using mind::Stir;

// The boss is on the first tile, which is followed by a fork. The second crew leads.
Table coop_table() {
  Table table("......0......1", GameMode::coop);
  table.fork(1, 10);
  table.boss().tile = tile(0);
  table[second].points = 3;
  return table;
}

Intent intent_after(Table& table, const Events& events) {
  for (const Event& event : events) board::apply(table.game, event);
  table.game.turn.reset();
  board::apply(table.game, QuizCalled{});
  table.command(SettleQuiz{{std::nullopt, std::nullopt}});
  return table.game.intent;
}

HealthChanged blow(PieceId piece, int damage, int left) {
  return {piece, HealthCause::fight, -damage, left};
}

TEST(Mood, ACalmBossStalksTheLeaderAndPassesTheRest) {
  Table table = coop_table();
  EXPECT_EQ(intent_after(table, {}), (Intent{Tactic::stalk, {}, second, {}}));
  table[first].tile = tile(10);
  table.roll(table.game.boss(), {1, 2});
  EXPECT_EQ(table.boss().tile, tile(11));
}

TEST(Mood, ABlowAngersTheBossAndItCharges) {
  Table table = coop_table();
  const Intent intent = intent_after(table, {blow(table.game.boss(), 4, 16)});
  EXPECT_EQ(intent, (Intent{Tactic::hunt, {{Emotion::anger, Stir::hurt}}, {}, {}}));
}

TEST(Mood, NearDefeatFrightensTheBossAndItBacksOffToRecover) {
  Table table = coop_table();
  const Intent intent = intent_after(table, {blow(table.game.boss(), 15, 5)});
  EXPECT_EQ(intent, (Intent{Tactic::retreat, {{Emotion::fear, Stir::cornered}}, {}, {}}));
  table.roll(table.game.boss(), {3, 4});
  EXPECT_EQ(table.boss().tile, tile(7));
  EXPECT_EQ(table.boss().health, 7);
}

TEST(Mood, AHuntTiresTheBossAndItGuardsAFork) {
  Table table = coop_table();
  const Intent intent = intent_after(table, {TurnBegan{table.game.boss()}});
  EXPECT_EQ(intent, (Intent{Tactic::guard, {{Emotion::fatigue, Stir::toil}}, {}, tile(1)}));
  for (int turn = 0; turn < 2; ++turn) {
    table.roll(table.game.boss(), {3, 4});
    EXPECT_EQ(table.boss().tile, tile(1));
  }
}

TEST(Mood, AngerFadesWithTheRounds) {
  Table table = coop_table();
  const int later = table.game.round + 3;
  EXPECT_EQ(intent_after(table, {blow(table.game.boss(), 4, 16), RoundBegan{later}}).feeling,
            std::nullopt);
}

TEST(Mood, TheSameBlowMakesOneBotCrewBoldAndAnotherCareful) {
  Table table("..0...1...");
  Random random(1);
  const auto route_of = [&](PieceId crew) {
    const Route quiet{{tile(4)}, TileType::normal, Aim::tile, {}};
    const Route risky{{tile(4)}, TileType::normal, Aim::tile, {third}};
    const RouteChoice choice =
        bot_route({crew, {quiet, risky}, true}, table.game, table.rules(), random);
    return std::pair(choice.route.value(), choice.stance);
  };
  EXPECT_EQ(route_of(first), std::pair(0, std::optional<Stance>()));
  for (const PieceId crew : {first, second}) board::apply(table.game, blow(crew, 2, 4));
  EXPECT_EQ(route_of(first), std::pair(1, std::optional(Stance::evade)));
  EXPECT_EQ(route_of(second), std::pair(0, std::optional(Stance::defend)));
}

}  // namespace
}  // namespace qi::test
