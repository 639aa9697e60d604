#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "flood_support.hpp"
#include "isles/fingerprint.hpp"
#include "isles/flood/story.hpp"
#include "isles/flood/view.hpp"

namespace qi::test {
namespace {

using namespace isles::flood;

Shaping fresh(int map = 0, int edge = 0) {
  const Content& content = flood_content();
  return begin_shaping(content.tuning, content.maps[static_cast<std::size_t>(map)], edge);
}

std::size_t cell_at(int column, int row) {
  return static_cast<std::size_t>(row) * 50 + static_cast<std::size_t>(column);
}

bool is_sound(double depth) {
  return std::isfinite(depth) && depth >= 0 && depth < 8;
}

TEST(FloodShaping, DoingNothingFloodsEveryTown) {
  for (int map = 0; map < 3; ++map) {
    EXPECT_EQ(forecast(fresh(map)).future, Future::underwater);
    const Town town = replay(flood_content(), map, 100, {}).value();
    EXPECT_EQ(town.future, Future::underwater);
    EXPECT_EQ(town.dry_percent, 0);
    EXPECT_LT(formats::to_text(town).size(), 8000U);
  }
}

// Each play drags one brush across the gaps, at five cells a second, after a wait of five.
TEST(FloodShaping, EveryFutureCanBeReachedOnEveryMapWithTheSmallestBudget) {
  const auto plays = project_json<std::vector<RecordedTown>>("tests/golden/flood-plays.json");
  ASSERT_EQ(plays.size(), 12U);
  for (const auto& [map, future, dabs] : plays) {
    SCOPED_TRACE(std::to_string(map) + " " + formats::name_of(future));
    Shaping shaping = fresh(map);
    for (const Dab& each : dabs) ASSERT_NE(dab(shaping, each), DabResult::too_dear);
    run_to(shaping, 700);
    EXPECT_EQ(forecast(shaping).future, future);
    run_to(shaping, 900);
    EXPECT_EQ(town_of(shaping).future, future);
  }
}

TEST(FloodShaping, TheForecastMarksTheGapsUntilTheyAreClosed) {
  Shaping shaping = fresh();
  const std::vector<int> gaps = forecast(shaping).gaps;
  EXPECT_GT(gaps.size(), 15U);
  for (const int cell : gaps) dab(shaping, {0, Tool::dam, cell % 50, cell / 50});
  EXPECT_TRUE(forecast(shaping).gaps.empty());
  run_to(shaping, 900);
  EXPECT_EQ(meters_of(shaping).dry_percent, 100);
}

TEST(FloodShaping, TheTownsOwnCellsCannotBeChanged) {
  Shaping shaping = fresh();
  for (const Brush& brush : shaping.tuning.brushes) {
    EXPECT_EQ(dab(shaping, {0, brush.tool, 25, 15}), DabResult::no_change);
  }
  EXPECT_EQ(isles::fingerprint(shaping), isles::fingerprint(fresh()));
}

TEST(FloodShaping, ADabCostsForEachCellThatItChanges) {
  Shaping shaping = fresh();
  dab(shaping, {0, Tool::dam, 25, 45});
  EXPECT_EQ(shaping.budget, 700 - 5 * 4);
  dab(shaping, {0, Tool::dam, 26, 45});
  EXPECT_EQ(shaping.budget, 700 - 8 * 4);
  EXPECT_EQ(fresh(0, 50).budget, 1050);
  EXPECT_EQ(fresh(0, 100).budget, 1400);
}

TEST(FloodShaping, AMangroveLivesInShallowWaterAndTrapsSiltButDrownsInDeepWater) {
  Shaping shaping = fresh();
  dab(shaping, {0, Tool::mangrove, 25, 25});
  const std::size_t cell = cell_at(25, 27);
  const double land = shaping.coast.basin.land[cell];
  run_to(shaping, 100);
  EXPECT_EQ(view_of(shaping).covers[cell], 's');
  run_to(shaping, 400);
  EXPECT_EQ(view_of(shaping).covers[cell], 'm');
  EXPECT_GT(shaping.coast.basin.land[cell], land + 0.1);
  for (int dig = 0; dig < 4; ++dig) dab(shaping, {400, Tool::lower, 25, 27});
  EXPECT_EQ(dab(shaping, {400, Tool::mangrove, 25, 27}), DabResult::done);
  run_to(shaping, 600);
  EXPECT_EQ(view_of(shaping).covers[cell], 'g');
}

TEST(FloodShaping, AReplayRefusesWhatNoPageCouldHaveSent) {
  const auto refusal = [](const std::vector<Dab>& dabs) {
    return replay(flood_content(), -1, 0, dabs).error().message.english();
  };
  EXPECT_TRUE(refusal({{5, Tool::dam, 1, 1}, {4, Tool::dam, 1, 1}}).contains("out of order"));
  EXPECT_TRUE(refusal({{900, Tool::dam, 1, 1}}).contains("after the end"));
  EXPECT_TRUE(refusal({{0, Tool::dam, 50, 1}}).contains("off the map"));
  EXPECT_TRUE(refusal({{0, Tool::dam, 1, -1}}).contains("off the map"));
  EXPECT_TRUE(refusal(std::vector<Dab>(most_dabs + 1)).contains("too many"));
  std::vector<Dab> wall;
  for (int place = 0; place < 200; ++place) {
    wall.push_back({0, Tool::dam, place % 50, 38 + place / 50 * 3});
  }
  EXPECT_TRUE(refusal(wall).contains("budget"));
}

// tests/server/flood-wasm.test.ts makes the same edits in WebAssembly.
TEST(FloodShaping, SeededEditsLeaveNoBadDepthAndGiveTheCommittedFingerprints) {
  std::string golden;
  for (int seed = 0; seed < 6; ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    SeededTown play{seed % 3};
    Shaping shaping = fresh(play.map, 100);
    for (int tick = 0; tick < 900; tick += random.between(0, 14)) {
      play.dabs.push_back(
          {tick, static_cast<Tool>(random.below(6)), random.between(0, 49), random.between(0, 49)});
      dab(shaping, play.dabs.back());
      ASSERT_TRUE(std::ranges::all_of(shaping.coast.basin.depth, is_sound)) << seed;
    }
    run_to(shaping, 900);
    play.fingerprint = isles::fingerprint(shaping);
    if (seed < 3) golden += (seed == 0 ? "[\n" : ",\n") + formats::to_text(play);
  }
  expect_committed(golden + "\n]\n", "tests/golden/flood.json");
}

}  // namespace
}  // namespace qi::test
