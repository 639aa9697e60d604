#include "board/combat.hpp"

#include <gtest/gtest.h>

#include "board/bot.hpp"
#include "support/table.hpp"

namespace qi::test {
namespace {

using namespace qi::board;

constexpr Brace defend{Stance::defend};
constexpr Brace evade{Stance::evade};

// The first crew has stopped on a Gain tile to fight the second.
Table fight() {
  Table table("0.G.....1.");
  table[second].tile = tile(2);
  table.roll(first, {5});
  table.choose(Fight{second});
  return table;
}

TEST(Combat, DefendingTakesTheDifferenceAndAtLeastOne) {
  EXPECT_EQ(resolve(6, Stance::defend, 2), 4);
  EXPECT_EQ(resolve(3, Stance::defend, 3), 1);
  EXPECT_EQ(resolve(1, Stance::defend, 9), 1);
}

TEST(Combat, EvadingTakesNothingIfStrictlyHigherAndElseEverything) {
  EXPECT_EQ(resolve(4, Stance::evade, 5), 0);
  EXPECT_EQ(resolve(4, Stance::evade, 4), 4);
}

TEST(Combat, WhoeverStartedAttacksFirstThenTheOtherAndThenTheTileActs) {
  Table table = fight();
  EXPECT_EQ(table.game.decision, (Decision{first, Prompt::attack}));
  table.choose(Roll{}, {5});
  EXPECT_EQ(table.game.decision, (Decision{second, Prompt::stance}));
  table.choose(defend, {2});
  EXPECT_EQ(table.game.decision, (Decision{second, Prompt::attack}));
  table.choose(Roll{}, {2});
  table.choose(evade, {1});
  EXPECT_EQ(table[second].health, 3);
  EXPECT_EQ(table[first].health, 4);
  EXPECT_EQ(table[first].tile, tile(2));
  EXPECT_GT(table[first].points, 0);
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

TEST(Combat, EachRollAddsTheMatchingBonusAndNoExtraDie) {
  Table table = fight();
  table[first].buffs = table[second].buffs = {{BuffKind::attack, 3, 1},
                                              {BuffKind::defence, 1, 1},
                                              {BuffKind::evade, 2, 1},
                                              {BuffKind::extra_die, 1, 1}};
  table.choose(Roll{}, {2});
  table.choose(defend, {2});
  table.choose(Roll{}, {1});
  table.choose(evade, {3});
  EXPECT_EQ(table.all<Attacked>()[0].total, 5);
  EXPECT_EQ(table.all<Replied>()[0].total, 3);
  EXPECT_EQ(table.all<Replied>()[1].total, 5);
  EXPECT_EQ(table[first].health, 6);
}

TEST(KnockOut, EndsTheFightAndCostsHalfTheCrewsPointsOnce) {
  Table table = fight();
  table[second].points = 20;
  table.choose(Roll{}, {6});
  table.choose(evade, {1});
  EXPECT_EQ(table.all<Attacked>().size(), 1);
  EXPECT_EQ(table[second].points, 10);
  table.next_round();
  EXPECT_EQ(table[second].points, 10);
}

TEST(KnockOut, KeepsTheTileFromActingOnTheCrewThatStopped) {
  Table table = fight();
  table.choose(Roll{}, {1});
  table.choose(evade, {6});
  table.choose(Roll{}, {6});
  table.choose(evade, {1});
  EXPECT_EQ(table[first].points, 0);
  EXPECT_EQ(table.game.phase, Phase::turn_end);
}

TEST(KnockOut, MissesTwoMovesStillAnswersAndReturnsWholeWhereItFell) {
  for (const PieceId fallen : {first, second}) {
    Table table = fight();
    table.choose(Roll{}, {fallen == second ? 6 : 1});
    table.choose(evade, {2});
    if (fallen == first) table.choose(Roll{}, {6});
    if (fallen == first) table.choose(evade, {1});
    table[fallen == first ? second : first].tile = tile(3);
    while (!table[fallen].standing()) {
      Command next = Advance{};
      if (table.game.decision) next = Choose{table.game.decision->crew, table.options().back()};
      if (table.game.awaiting_quiz) next = SettleQuiz{{{}, {}}};
      table.command(next);
    }
    EXPECT_EQ(table.all<TurnMissed>().size(), 2);
    EXPECT_FALSE(table.all<QuizSettled>().empty());
    EXPECT_EQ(table.game.phase, Phase::round_start);
    EXPECT_EQ(table[fallen].health, 6);
    EXPECT_EQ(table[fallen].tile, tile(2));
  }
}

Option sensible(const Table& table) {
  Random random(1);
  return table.options()[sensible_choice(table.game, table.rules(), random)];
}

TEST(Bots, EvadeAWeakAttackAndDefendAgainstAStrongOne) {
  for (const auto& [die, brace] : {std::pair{1, evade}, {5, defend}}) {
    Table table = fight();
    table.choose(Roll{}, {die});
    EXPECT_EQ(sensible(table), Option{brace});
  }
}

TEST(Bots, HeadHomeAndStopThereOnlyForATrophy) {
  for (const bool rich : {true, false}) {
    Table table("..G..L0....1");
    table.fork(1, 5);
    table[first].tile = tile(0);
    table[first].points = rich ? 5 : 0;
    table.roll(first, {2});
    EXPECT_EQ(std::get<Go>(sensible(table)).to, tile(rich ? 5 : 2));
    table.game.decision.reset();
    table[first].tile = tile(5);
    table.roll(first, {3});
    EXPECT_EQ(sensible(table), rich ? Option{StopHome{}} : Option{WalkOn{}});
  }
}

}  // namespace
}  // namespace qi::test
