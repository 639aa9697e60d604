#include <gtest/gtest.h>

#include <set>

#include "formats/json/json.hpp"
#include "support/shipped.hpp"
#include "support/trials.hpp"

namespace qi::test {
namespace {

using namespace isles::trials;
using namespace isles::walk;

const World& world() {
  return *shipped_trials().world;
}

Search from_spawn(Xyz to, bool door, bool mended) {
  return {.gear = free_gear(shipped_trials(), door, mended),
          .from = world().atlas.level.spawn,
          .to = above(to, 0.4),
          .radius = world().rules().pickup_radius};
}

TEST(TrialLevel, HasEnoughOfEverything) {
  EXPECT_GE(world().atlas.islands.size(), 4);
  EXPECT_GE(shipped_trials().courses.size(), 4);
  std::set<std::string> extras;
  for (const Treasure& treasure : shipped_trials().treasures) extras.insert(treasure.extra);
  EXPECT_GE(extras.size(), 12);
}

// They are run at three quarters of the stick, so that a child can beat them.
TEST(TrialLevel, EachShippedRunFollowsItsTrailAndSetsTheFirstRecord) {
  for (const Course& course : shipped_trials().courses) {
    const Gear gear = free_gear(shipped_trials(), false, false);
    const auto run = pilot(course, gear, 0.76);
    EXPECT_TRUE(check_run(shipped_trials(), course, run, gear)) << course.id;
    EXPECT_EQ(run.ms, course.records.front().ms) << course.id;
    expect_committed(formats::to_text(run) + "\n", "content/trials/runs/" + course.id + ".json");
    EXPECT_TRUE(shipped_trials().ghosts.contains(course.id));
  }
}

TEST(TrialLevel, EveryRaceCanBeWonWithNoRightAnswers) {
  const Gear gear = race_gear(shipped_trials(), 0);
  for (const std::string& id : world().atlas.level.races) {
    const auto finish = check_run(shipped_trials(), trial(id), pilot(trial(id), gear, 1), gear);
    ASSERT_TRUE(finish) << id;
    EXPECT_EQ(race_percent(trial(id), finish->ms), 100);
  }
}

TEST(TrialLevel, EveryTreasureCanBeReached) {
  for (const Treasure& treasure : shipped_trials().treasures) {
    EXPECT_TRUE(can_reach(from_spawn(treasure.at, true, true))) << treasure.id;
  }
}

TEST(TrialLevel, ThePieceLiesBehindTheDoor) {
  const Temple& temple = world().atlas.level.temple;
  EXPECT_TRUE(can_reach(from_spawn(temple.lock, false, false)));
  EXPECT_TRUE(can_reach(from_spawn(temple.piece, true, false)));
  EXPECT_FALSE(can_reach(from_spawn(temple.piece, false, false)));
}

TEST(TrialLevel, TwoGoalsNeedTheVault) {
  for (const char* id : {"keep", "crags"}) {
    Search search{.gear = free_gear(shipped_trials(), true, true),
                  .from = trial(id).warp,
                  .to = trial(id).goal,
                  .radius = 3};
    EXPECT_TRUE(can_reach(search)) << id;
    search.vaults = false;
    EXPECT_FALSE(can_reach(search)) << id;
  }
}

// Its own sums, so that it does not take the simulation's word for it.
bool is_inside(const Solid& solid, Xyz point) {
  const double x = point.x - solid.x;
  const double z = point.z - solid.z;
  if (point.y <= solid.bottom || point.y >= solid.top) return false;
  if (!solid.depth) return 4 * (x * x + z * z) < solid.width * solid.width;
  return 2 * std::abs(x) < solid.width && 2 * std::abs(z) < *solid.depth;
}

// No solid is thinner than the longest stride, so a body that is never in one never passed one.
void wander(Body& body, Gear gear, Random& random) {
  const Terrain& terrain = world().terrain(gear);
  const WalkTuning& shape = world().atlas.movement;
  for (int stretch = 0; stretch < 120; ++stretch) {
    const WalkInput input = random_input(random);
    for (int tick = random.between(1, 30); tick > 0; --tick) {
      const Body before = body;
      world().step(body, input, gear);
      ASSERT_FALSE(terrain.blocks(body.at, shape.radius, shape.height));
      ASSERT_TRUE(before.gait == Gait::sinking || flat_length(body.at - before.at) <= shape.radius);
    }
    ASSERT_TRUE(std::ranges::none_of(terrain.solids(), [&](const Solid& solid) {
      return is_inside(solid, above(body.at, 0.01));
    }));
  }
  for (int tick = 0; tick < 200; ++tick) world().step(body, {}, gear);
}

TEST(TrialLevel, RandomInputNeverEntersAWallOrLeavesAnyoneStuck) {
  const Level& level = world().atlas.level;
  std::vector<Xyz> places{level.temple.lock};
  for (const Treasure& treasure : shipped_trials().treasures) places.push_back(treasure.at);
  for (const Course& course : shipped_trials().courses) places.push_back(course.goal);
  for (std::size_t seed = 0; seed < 3 * places.size(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Gear gear = free_gear(shipped_trials(), seed >= places.size(), seed >= 2 * places.size());
    Body body = standing_at(places[seed % places.size()]);
    wander(body, gear, random);
    EXPECT_TRUE(can_reach({.gear = gear, .from = body.at, .to = level.spawn, .radius = 3}));
  }
}

}  // namespace
}  // namespace qi::test
