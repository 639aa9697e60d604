#include <gtest/gtest.h>

#include <deque>

#include "formats/json/json.hpp"
#include "isles/duel/match.hpp"
#include "isles/duel/prediction.hpp"
#include "isles/duel/sight.hpp"
#include "isles/fingerprint.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::isles::duel;
using enum Element;
using isles::fingerprint;

constexpr int minute = 3600;

const Rules& rules() {
  return shipped().duel.rules;
}

// A wall is drawn from its top row down: F is fire, I is frost and A is arcane.
Duel drawn(std::string_view rows, Element calling = fire) {
  Duel duel = open(rules(), 1, minute, {calling, 0}, {fire, 0});
  duel.tick = 0;
  for (int place = 0; place < cube_count; ++place) {
    const char letter = rows[((side - 1 - (place % side)) * (side + 1)) + (place / side)];
    duel.cubes[place].element = static_cast<Element>(std::string_view("FIA").find(letter));
  }
  return duel;
}

Cast at(Element element, int column, int row) {
  return {0, 0, element, (column * cube_size) + 50, (row * cube_size) + 50};
}

Impact next_impact(Duel& duel) {
  while (true) {
    if (const auto impacts = step(duel, rules()); !impacts.empty()) return impacts.front();
  }
}

Impact land(Duel& duel, int mage, Cast spell) {
  while (!cast(duel, rules(), mage, spell)) step(duel, rules());
  return next_impact(duel);
}

constexpr std::string_view wall = "FAIA IFAI FIIA FFAI";

TEST(Duel, AMatchBurstsTheCubesJoinedSideToSideAndNotCornerToCorner) {
  Duel duel = drawn(wall);
  EXPECT_EQ(land(duel, 0, at(fire, 0, 0)).places, (std::vector{0, 4, 1}));
  EXPECT_EQ(duel.tick, rules().flight_ticks);
  EXPECT_EQ(duel.mages[0].points, 3 * rules().cube_points);
}

TEST(Duel, AnyOtherSpellOrAMissFizzles) {
  for (const Cast spell : {at(frost, 0, 0), at(fire, -1, 0), at(fire, 0, 4)}) {
    Duel duel = drawn(wall);
    EXPECT_TRUE(land(duel, 0, spell).places.empty());
    EXPECT_EQ(fingerprint(duel.cubes), fingerprint(drawn(wall).cubes));
  }
}

TEST(Duel, CubesAboveFallAndNewOnesDropInAtTheTop) {
  Duel duel = drawn(wall);
  land(duel, 0, at(fire, 0, 0));
  EXPECT_EQ(cube_at(duel, 50, 50), std::nullopt);
  EXPECT_EQ(cube_at(duel, 50, 250), 0);
  for (int tick = 0; tick < 30; ++tick) step(duel, rules());
  EXPECT_EQ(cube_at(duel, 50, 50), 0);
  const auto column = duel.cubes | std::views::take(side) | std::views::transform(&Cube::id);
  EXPECT_EQ(std::ranges::to<std::vector>(column), (std::vector{2, 3, 16, 17}));
}

TEST(Duel, ASpellHitsWhateverIsThereOnArrival) {
  Duel duel = drawn(wall);
  cast(duel, rules(), 0, at(fire, 0, 0));
  for (int tick = 0; tick < 25; ++tick) step(duel, rules());
  cast(duel, rules(), 1, at(frost, 0, 0));
  next_impact(duel);
  EXPECT_EQ(next_impact(duel).burst.at(0), frost);
}

TEST(Duel, NobodyCastsInTheCountdownInACooldownOrAfterTheEnd) {
  Duel duel = open(rules(), 1, 10, {}, {});
  EXPECT_FALSE(cast(duel, rules(), 0, {}));
  while (duel.tick < 0) step(duel, rules());
  EXPECT_TRUE(cast(duel, rules(), 0, {}));
  EXPECT_FALSE(cast(duel, rules(), 0, {}));
  while (!duel.is_over()) step(duel, rules());
  EXPECT_EQ(duel.tick, rules().flight_ticks);
  EXPECT_FALSE(cast(duel, rules(), 1, {}));
}

Duel charged(Element calling) {
  Duel duel = drawn(wall, calling);
  duel.mages[0].charge = duel.mages[0].cost - 1;
  land(duel, 0, at(frost, 3, 0));
  return duel;
}

TEST(Duel, TheFireUltimateDestroysEveryCubeAndChargesNothing) {
  Duel duel = charged(fire);
  EXPECT_EQ(land(duel, 0, at(frost, 0, 0)).places.size(), cube_count);
  EXPECT_EQ(duel.mages[0].charge, 0);
}

TEST(Duel, TheFrostUltimateSlowsOnlyTheOpponentsSpellsAndOnlyForAWhile) {
  Duel duel = charged(frost);
  const auto flight = [&](int mage) {
    const int thrown = land(duel, mage, at(fire, -1, 0)).bolt.cast.tick;
    return duel.tick - thrown;
  };
  EXPECT_EQ(flight(0), rules().flight_ticks);
  EXPECT_GT(flight(1), 2 * rules().flight_ticks);
  while (has_power(duel, 0, frost)) step(duel, rules());
  EXPECT_EQ(flight(1), rules().flight_ticks);
}

TEST(Duel, TheArcaneUltimateStealsAShareOfTheOpponentsPoints) {
  Duel duel = charged(arcane);
  land(duel, 0, at(fire, -1, 0));
  const int before = duel.mages[0].points;
  const Impact impact = land(duel, 1, at(fire, 0, 0));
  EXPECT_EQ(impact.stolen, 30 * rules().steal_percent / 100);
  EXPECT_EQ(duel.mages[1].points, 30 - impact.stolen);
  EXPECT_EQ(duel.mages[0].points, before + impact.stolen);
}

TEST(Duel, RightAnswersGiveAHeadStartOnTheUltimate) {
  const Duel duel = open(rules(), 1, minute, {fire, 50}, {fire, 0});
  EXPECT_EQ(duel.mages[0].charge, rules().costs.fire / 2);
  EXPECT_EQ(duel.mages[1].charge, 0);
}

TEST(DuelMatch, ABotPlaysForAPupilWhoIsMissingOrIdleAndEarnsThemNothing) {
  Match match(shipped().duel, 1, minute, {}, {});
  match.set_present(0, true);
  match.advance(shipped().duel.idle_ticks);
  EXPECT_FALSE(match.hand(0).bot);
  EXPECT_EQ(match.duel().mages[0].points, 0);
  EXPECT_GT(match.duel().mages[1].points, 0);
  match.advance(minute / 2);
  EXPECT_TRUE(match.hand(0).bot);
  match.order(0, {.serial = 1});
  EXPECT_FALSE(match.hand(0).bot);
  match.advance(2 * minute);
  EXPECT_GT(match.duel().mages[0].points, 0);
  EXPECT_EQ(match.result(0), std::nullopt);
}

TEST(DuelMatch, CastsCannotBeBackdatedRepeatedOrRushed) {
  Match match(shipped().duel, 1, minute, {}, {});
  for (const int mage : {0, 1}) match.set_present(mage, true);
  match.advance(100);
  for (const int serial : {1, 1, 2, 3, 4}) match.order(0, {.serial = serial, .tick = 0});
  match.advance(101);
  ASSERT_EQ(match.duel().bolts.size(), 1);
  EXPECT_EQ(match.duel().bolts[0].cast.tick, 100);
  match.advance(400);
  EXPECT_EQ(match.confirmed(0), 2);
}

TEST(DuelBot, AnAngryBotRacesForAChainThatACalmOneLeaves) {
  const auto first_column = [](int fizzles) {
    Duel duel = drawn("FFAI FFIA FFAI FFIA");
    Bot bot(shipped().duel, Skill::hard, 0, 1);
    duel.tick = 1;
    bot.witness(duel, std::vector<Impact>(fizzles));
    cast(duel, rules(), 1, at(fire, 0, 0));
    std::optional<Cast> spell;
    for (; !spell; ++duel.tick) spell = bot.think(duel);
    return spell->x / cube_size;
  };
  EXPECT_GE(first_column(0), 2);
  EXPECT_LT(first_column(3), 2);
}

// Each message takes nine ticks, 150 ms, and the browser runs that far ahead of the server.
TEST(DuelPrediction, With150MsOfDelayWhatAPupilIsShownIsWhatTheServerFinds) {
  constexpr int delay = 9;
  Match match(shipped().duel, 5, minute, {}, {{}, Skill::hard});
  match.set_present(0, true);
  Prediction browser(rules(), match.duel(), 0, 0);
  Bot pupil(shipped().duel, Skill::normal, 0, 9);
  std::deque<std::optional<Cast>> outward(delay);
  std::deque<std::pair<Duel, int>> homeward(delay, {match.duel(), 0});
  int shown = 0;
  for (int tick = match.duel().tick; !homeward.front().first.is_over(); ++tick) {
    browser.confirm(homeward.front().first, homeward.front().second);
    for (const Impact& impact : browser.advance(tick + delay + 1)) {
      shown += impact.bolt.mage == 0 ? impact.points : impact.stolen;
    }
    const std::optional<Cast> wish = pupil.think(browser.duel());
    outward.push_back(wish ? browser.cast(wish->element, wish->x, wish->y) : std::nullopt);
    if (outward.front()) match.order(0, *outward.front());
    match.advance(tick + 1);
    homeward.emplace_back(match.duel(), match.confirmed(0));
    outward.pop_front();
    homeward.pop_front();
  }
  EXPECT_GT(shown, 300);
  EXPECT_EQ(shown, match.duel().mages[0].points);
  EXPECT_EQ(fingerprint(browser.duel().cubes[0].id), fingerprint(match.duel().cubes[0].id));
}

struct Rehearsal {
  Truth truth;
  std::vector<Cast> casts;
  std::string hash;
};

// tests/server/duel.test.ts plays the same casts in WebAssembly.
TEST(Duel, HasTheCommittedHashForTheCommittedCasts) {
  std::string text = "[";
  for (const Element calling : {fire, frost, arcane}) {
    Rehearsal played{{rules(), open(rules(), 77, minute, {calling, 50}, {}), 0, 0}, {}, {}};
    Prediction prediction(rules(), played.truth.duel, 0, 0);
    Bot bot(shipped().duel, Skill::normal, 0, 3);
    while (!prediction.duel().is_over()) {
      if (const auto wish = bot.think(prediction.duel())) {
        played.casts.push_back(prediction.cast(wish->element, wish->x, wish->y).value());
      }
      prediction.advance(prediction.duel().tick + 1);
    }
    played.hash = fingerprint(prediction.duel());
    text += formats::to_text(played) + (calling == arcane ? "]\n" : ",\n");
  }
  expect_committed(text, "tests/golden/duel.json");
}

}  // namespace
}  // namespace qi::test
