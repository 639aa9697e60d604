#include <gtest/gtest.h>

#include <set>

#include "isles/trials/placing.hpp"
#include "support/trials.hpp"

namespace qi::test {
namespace {

using namespace isles::trials;
using namespace isles::walk;

constexpr Bearing eastward{1, 0};

// A field at height 1, from -40 to 40 each way, and far from all that the islands reserve.
Content field(std::vector<Solid> solids = {}) {
  Atlas atlas = shipped_trials().world->atlas;
  solids.push_back({.top = 1, .width = 80, .depth = 80});
  atlas.islands = {{.solids = std::move(solids)}};
  atlas.level.spawn = {0, 1, 30};
  return assemble(atlas);
}

Solid box(double x, double bottom, double top) {
  return {.x = x, .bottom = bottom, .top = top, .width = 1, .depth = 4};
}

std::optional<Snag> snag_at(Xyz at, std::vector<Solid> solids = {},
                            const std::vector<Course>& courses = {}, Bearing forward = eastward) {
  return check_place(*field(std::move(solids)).world, courses, {at, forward}, std::nullopt).snag;
}

TEST(TrialPlacing, OpenGroundWillDo) {
  const Placing placing = check_place(*field().world, {}, {{3, 9, 4}, eastward}, std::nullopt);
  EXPECT_EQ(placing.snag, std::nullopt);
  EXPECT_EQ(placing.landing, (Xyz{3, 1, 4}));
}

TEST(TrialPlacing, NothingMayOverlapIt) {
  EXPECT_EQ(snag_at({0, 6, 0}, {box(1, 6, 7)}), Snag::overlapping);
  EXPECT_EQ(snag_at({0, 6, 0}, {box(1, 1, 2)}), Snag::overlapping);
}

TEST(TrialPlacing, ItNeedsRoomBehindIt) {
  EXPECT_EQ(snag_at({0, 6, 0}, {box(-4, 6, 8)}), Snag::no_room_behind);
  EXPECT_EQ(snag_at({0, 6, 0}, {box(4, 6, 8)}), std::nullopt);
}

TEST(TrialPlacing, TheGroundBelowMayNotBeWaterOrASpring) {
  EXPECT_EQ(snag_at({41, 2, 0}), Snag::over_water);
  EXPECT_EQ(snag_at({0, 2, 0}, {{.top = 1.4, .width = 3, .spring = 5}}), Snag::over_water);
}

TEST(TrialPlacing, TheGroundBelowMayNotBeAnotherChallenge) {
  const Course other{.start = {20, 1, 0}, .goal = {0, 1, 1}, .board = {20, 1, 3}};
  EXPECT_EQ(snag_at({0, 9, 0}, {}, {other}), Snag::over_challenge);
}

TEST(TrialPlacing, ItNeedsRoomBehindWhereItLands) {
  EXPECT_EQ(snag_at({0, 6, 0}, {box(-4, 1, 3)}), Snag::no_room_below);
  EXPECT_EQ(snag_at({-36, 2, 0}), Snag::no_room_below);
}

TEST(TrialPlacing, NoWaterMayBeNearWhereItLands) {
  EXPECT_EQ(snag_at({38.5, 2, 0}), Snag::near_water);
  EXPECT_EQ(snag_at({37.5, 2, 0}), std::nullopt);
}

TEST(TrialPlacing, NoChallengeMayBeNearWhereItLands) {
  const Course other{.start = {20, 1, 0}, .goal = {30, 1, 0}, .board = {0, 1, 4}};
  EXPECT_EQ(snag_at({0, 2, 0}, {}, {other}), Snag::near_challenge);
  EXPECT_EQ(snag_at({0, 2, -2}, {}, {other}), std::nullopt);
  EXPECT_EQ(check_place(*field().world, {}, {{4, 2, 0}, eastward}, Xyz{0, 1, 0}).snag,
            Snag::near_challenge);
}

TEST(TrialMaking, RecordsAreOneTwoAndThreeTimesTheDistanceOverFive) {
  Random random(1);
  const auto made = [&](double metres) {
    return make_course(field(), {}, {{0, 1, 0}, eastward, {metres, 1, 0}, eastward}, random)
        .value();
  };
  const Course course = made(23);
  std::set<std::string> initials;
  for (int ms = 0; const Best& best : course.records) {
    EXPECT_EQ(best.ms, ms += 5000);
    initials.insert(best.initials);
  }
  EXPECT_EQ(initials.size(), 3);
  EXPECT_EQ(course.warp, (Xyz{-5, 1, 0}));
  EXPECT_EQ(made(5).records.front().ms, 1000);
  EXPECT_EQ(made(25).records.front().ms, 5000);
}

TEST(TrialMaking, TheServerChecksAPlanAgain) {
  Random random(1);
  const auto allowed = [&](const Plan& plan, const std::vector<Course>& others = {}) {
    return make_course(field(), others, plan, random).has_value();
  };
  const Plan good{{0, 1, 0}, eastward, {20, 1, 0}, eastward};
  EXPECT_TRUE(allowed(good));
  EXPECT_FALSE(allowed(good, {make_course(field(), {}, good, random).value()}));
  EXPECT_FALSE(allowed({{0, 2, 0}, eastward, {20, 1, 0}, eastward}));
  EXPECT_FALSE(allowed({{0, 1, 0}, {0, 0}, {20, 1, 0}, eastward}));
  EXPECT_FALSE(allowed({{0, 1, 0}, eastward, {1e300, 1, 0}, eastward}));
  EXPECT_FALSE(allowed({{0, 1, 0}, eastward, {0, 1, 0}, eastward}));
}

}  // namespace
}  // namespace qi::test
