#include <gtest/gtest.h>

#include "support/shipped.hpp"
#include "support/trials.hpp"

namespace qi::test {
namespace {

using namespace isles::walk;

constexpr WalkInput east{.x = full_stick};
constexpr WalkInput jump{.jump = true};
constexpr WalkInput leap_east{.x = full_stick, .jump = true};

// A box from one x to another.
Solid slab(double from, double to, double top, double bottom = -1) {
  return {.x = (from + to) / 2, .bottom = bottom, .top = top, .width = to - from, .depth = 40};
}

// A floor at height 0 that ends at x = 20, over water.
struct Yard {
  const WalkTuning& tuning = shipped_trials().world->atlas.movement;
  Terrain terrain;
  Knacks knacks{.glide_ticks = 60, .vault_height = 3.6};
  Body body = standing_at({});
  double peak = 0;

  explicit Yard(std::vector<Solid> solids = {}) {
    solids.push_back(slab(-20, 20, 0));
    terrain = Terrain(std::move(solids), -30);
  }

  Yard& hold(WalkInput input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      step(body, input, terrain, tuning, knacks);
      peak = std::max(peak, body.at.y);
    }
    return *this;
  }

  Yard& hold_until(WalkInput input, Gait gait) {
    for (int tick = 0; tick < 1000 && body.gait != gait; ++tick) hold(input, 1);
    return *this;
  }
};

TEST(Walk, ARunStartsAtOnceBuildsUpAndStopsShort) {
  Yard yard;
  EXPECT_GE(yard.hold(east, 8).body.velocity.x, yard.tuning.jog_speed);
  EXPECT_DOUBLE_EQ(yard.hold(east, 50).body.velocity.x, yard.tuning.top_speed);
  const double let_go = yard.body.at.x;
  EXPECT_LT(yard.hold({}, 30).body.at.x - let_go, 0.7);
}

TEST(Walk, ADiagonalIsNoFaster) {
  Yard yard;
  yard.hold({full_stick, full_stick}, 90);
  EXPECT_NEAR(flat_length(yard.body.velocity), yard.tuning.top_speed, 1e-9);
}

TEST(Walk, AJumpIsAsHighAsItsButtonIsHeld) {
  EXPECT_NEAR(Yard().hold(jump, 60).peak, 1.8, 0.01);
  EXPECT_NEAR(Yard().hold(jump, 3).hold({}, 60).peak, 1.1, 0.15);
}

TEST(Walk, AJumpStillWorksJustAfterAnEdge) {
  EXPECT_GT(Yard().hold_until(east, Gait::airborne).hold(east, 6).hold(jump, 40).peak, 1.5);
  EXPECT_EQ(Yard().hold_until(east, Gait::airborne).hold(east, 12).hold(jump, 40).peak, 0);
}

TEST(Walk, APressJustBeforeLandingIsKept) {
  const auto jumps_again = [](int ticks_in_the_air) {
    Yard yard;
    yard.hold(jump, 25).hold({}, ticks_in_the_air - 25).hold(jump, 1).hold_until({}, Gait::afoot);
    return yard.hold({}, 2).body.gait == Gait::airborne;
  };
  EXPECT_TRUE(jumps_again(37));
  EXPECT_FALSE(jumps_again(27));
}

TEST(Walk, AStepIsClimbedAndAWallIsSlidAlong) {
  EXPECT_EQ(Yard({slab(2, 20, 0.5)}).hold(east, 60).body.at.y, 0.5);
  const Body body = Yard({slab(2, 20, 1)}).hold({22, 22}, 90).body;
  EXPECT_NEAR(body.at.x, 1.55, 1e-9);
  EXPECT_GT(body.at.z, 5);
}

TEST(Walk, AJumpThatFallsJustShortOfALedgeGetsOntoIt) {
  EXPECT_EQ(Yard({slab(2, 20, 2.1)}).hold(leap_east, 60).body.at.y, 2.1);
  EXPECT_EQ(Yard({slab(2, 20, 2.3)}).hold(leap_east, 60).body.at.y, 0);
}

TEST(Walk, ACeilingStopsAJump) {
  EXPECT_LE(Yard({slab(-5, 5, 2.1, 2)}).hold(jump, 60).peak, 0.7);
}

TEST(Walk, AVaultTurnsTheRunUpIntoHeight) {
  const auto height = [](int run_up) {
    return Yard().hold(east, run_up).hold({.vault = true}, 90).peak;
  };
  EXPECT_NEAR(height(0), 1.44, 0.05);
  EXPECT_NEAR(height(10), 2.6, 0.2);
  EXPECT_NEAR(height(60), 3.6, 0.05);
}

TEST(Walk, AVaultPressedJustAfterMeetingAWallStillClearsIt) {
  Yard yard({slab(10, 20, 3)});
  while (yard.body.at.x < 9.5) yard.hold(east, 1);
  EXPECT_EQ(yard.hold(east, 10).hold({.x = full_stick, .vault = true}, 60).body.at.y, 3);
}

TEST(Walk, WithoutKnacksThereIsNoVaultOrGlide) {
  Yard yard;
  yard.knacks = {};
  EXPECT_EQ(yard.hold({.vault = true}, 30).peak, 0);
  EXPECT_EQ(yard.hold(jump, 22).hold({}, 1).hold(jump, 5).body.gait, Gait::airborne);
}

TEST(Walk, AGlideSinksSlowlyUntilItsTimeIsUsedUp) {
  Yard yard;
  yard.hold_until(east, Gait::airborne).hold(east, 10);
  const double from = yard.body.at.y;
  EXPECT_EQ(yard.hold(leap_east, 60).body.gait, Gait::gliding);
  EXPECT_NEAR(from - yard.body.at.y, yard.tuning.glide_fall, 0.05);
  EXPECT_EQ(yard.hold(leap_east, 1).body.gait, Gait::airborne);
}

TEST(Walk, ASpringThrowsWhoeverStepsOnIt) {
  Solid spring = slab(2, 4, 0.5);
  spring.spring = 5;
  EXPECT_NEAR(Yard({spring}).hold(east, 70).peak, 5.5, 0.05);
}

TEST(Walk, AFallIntoTheWaterFadesOutAndReturnsToLand) {
  Yard yard;
  yard.hold_until(east, Gait::sinking).hold_until(east, Gait::afoot);
  EXPECT_EQ(yard.body.veil, 1);
  EXPECT_NEAR(yard.body.at.x, 18.9, 0.1);
  EXPECT_EQ(yard.hold({}, 30).body.veil, 0);
  EXPECT_EQ(yard.body.at.y, 0);
}

TEST(Walk, TheLineOfSightStopsShortOfWallsAndPassesPoles) {
  const Terrain terrain(
      {slab(5, 6, 3), {.x = -5, .top = 3, .width = 2}, {.x = 2, .top = 9, .width = 0.5}}, -1);
  EXPECT_NEAR(terrain.clear_share({0, 1, 0}, {10, 1, 0}, 0.3), 0.47, 1e-9);
  EXPECT_NEAR(terrain.clear_share({0, 1, 0}, {-10, 1, 0}, 0.3), 0.37, 1e-9);
  EXPECT_EQ(terrain.clear_share({0, 1, 0}, {10, 9, 0}, 0.3), 1);
  EXPECT_EQ(terrain.clear_share({4.9, 1, 0}, {3, 1, 0}, 0.3), 1);
}

}  // namespace
}  // namespace qi::test
