#include <gtest/gtest.h>

#include "formats/json/json.hpp"
#include "isles/fingerprint.hpp"
#include "isles/trials/calls.hpp"
#include "support/shipped.hpp"
#include "support/trials.hpp"

namespace qi::test {
namespace {

using namespace isles::trials;
using namespace isles::walk;

constexpr WalkInput north{.z = -full_stick};
constexpr WalkInput south{.z = full_stick};
const std::vector solved{1, 2, 0, 0, 3, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0};

Content arriving_at(Xyz spawn) {
  Atlas atlas = shipped_trials().world->atlas;
  atlas.level.spawn = spawn;
  return assemble(atlas);
}

// By default, a pupil who stands at the first challenge's warp point, beside its leaderboard.
struct Visitor : Visit {
  std::vector<Occasion> heard;

  explicit Visitor(Xyz spawn = trial("dash").warp, std::optional<Race> race = {})
      : Visit(arriving_at(spawn), race) {}

  TrialView hold(WalkInput input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) step(input);
    TrialView seen = view();
    for (const Happening& happening : seen.happenings) heard.push_back(happening.occasion);
    return seen;
  }

  TrialView press() {
    act();
    return hold({}, 0);
  }

  TrialView go_to(Xyz place) {
    while (flat_length(place - body().at) > 0.2) step(towards(body().at, place, 0.5));
    return hold({}, 20);
  }

  TrialView finish_dash(int dawdle = 0) {
    act();
    hold(north, 60);
    hold({}, dawdle);
    while (hold(north, 1).phase == TrialPhase::running) continue;
    return hold({}, 0);
  }
};

// tests/server/trials-wasm.test.ts plays the same, and must end with the same fingerprint.
TEST(TrialVisit, SeededPlayEndsAsCommitted) {
  Visitor visitor(shipped_trials().world->atlas.level.spawn);
  visitor.learn(shipped_trials().courses, {"finisher"});
  Random random(10);
  std::vector<std::vector<int>> script;
  for (int stretch = 0; stretch < 500; ++stretch) {
    const WalkInput input = random_input(random);
    const int ticks = random.between(1, 40);
    const int press = random.between(0, 12);
    if (press < 3) visitor.act();
    if (press == 3) visitor.begin_making();
    if (press == 4) visitor.back_out();
    visitor.hold(input, ticks);
    script.push_back({press, ticks, input.x, input.z, input.jump, input.vault});
  }
  const formats::Json golden{{"script", script},
                             {"fingerprint", isles::fingerprint(visitor.view())}};
  expect_committed(formats::print_json(golden) + "\n", "tests/golden/trials.json");
}

TEST(TrialVisit, ALeaderboardPromptsOnlyWhenNear) {
  Visitor visitor({0, 0.9, 10});
  EXPECT_EQ(visitor.press().phase, TrialPhase::roaming);
  const TrialView near = visitor.go_to(trial("dash").warp);
  EXPECT_EQ(near.deed, Deed::activate);
  EXPECT_EQ(near.beside, "dash");
  EXPECT_EQ(near.course, std::nullopt);
  EXPECT_EQ(visitor.press().course, "dash");
}

TEST(TrialVisit, TheClockStartsOnlyWhenTheStartIsCrossedForwards) {
  Visitor visitor;
  visitor.press();
  for (const Xyz round : {Xyz{3.5, 0, 1}, {3.5, 0, -4}, {0, 0, -4}}) visitor.go_to(round);
  EXPECT_EQ(visitor.hold(south, 45).phase, TrialPhase::armed);
  EXPECT_GT(visitor.body().at.z, trial("dash").start.z);
  EXPECT_EQ(visitor.hold(north, 60).phase, TrialPhase::running);
}

TEST(TrialVisit, TheStartCanBeCrossedInAVault) {
  Visitor visitor;
  visitor.press();
  while (visitor.body().at.z > -0.6) visitor.step(north);
  const TrialView seen = visitor.hold({.vault = true}, 12);
  EXPECT_EQ(seen.body.gait, Gait::vaulting);
  EXPECT_EQ(seen.phase, TrialPhase::running);
}

TEST(TrialVisit, HoldingForwardWinsTheFirstChallengeWithARunThatTheServerAccepts) {
  Visitor visitor;
  const TrialView seen = visitor.finish_dash();
  EXPECT_EQ(visitor.heard, (std::vector{Occasion::activated, Occasion::started, Occasion::won}));
  EXPECT_EQ(seen.place, 0);
  EXPECT_EQ(seen.deed, Deed::enter_record);
  EXPECT_EQ(check_run(shipped_trials(), trial("dash"), visitor.finished_run(), seen.gear)->ms,
            seen.ms);
  EXPECT_EQ(visitor.press().phase, TrialPhase::naming);
  visitor.back_out();
  EXPECT_EQ(visitor.hold({}, 0).deed, Deed::warp);
}

TEST(TrialVisit, ASlowFinishTakesNoPlace) {
  Visitor visitor;
  EXPECT_EQ(visitor.finish_dash(900).deed, Deed::warp);
  EXPECT_EQ(visitor.heard.back(), Occasion::lost);
}

TEST(TrialVisit, ATimeThatClassmatesOvertakeLosesItsPlace) {
  Visitor visitor;
  ASSERT_EQ(visitor.finish_dash().place, 0);
  Course dash = trial("dash");
  for (const std::optional<int> place : {std::optional{1}, {2}, {}}) {
    enter(dash, {"BOB", 1000});
    visitor.learn({dash}, {});
    EXPECT_EQ(visitor.view().place, place);
  }
  EXPECT_EQ(visitor.view().deed, Deed::warp);
}

TEST(TrialVisit, InitialsTimeOut) {
  Visitor visitor;
  visitor.finish_dash();
  EXPECT_EQ(visitor.press().seconds_left, 45);
  EXPECT_EQ(visitor.hold(north, 45 * 60 - 1).phase, TrialPhase::naming);
  EXPECT_EQ(visitor.hold({}, 1).phase, TrialPhase::over);
  EXPECT_EQ(visitor.heard.back(), Occasion::timed_out);
}

TEST(TrialVisit, AfterACancelAWarpFadesOutMovesAndFadesInWithInputOff) {
  Visitor visitor;
  visitor.press();
  EXPECT_EQ(visitor.hold(north, 120).deed, Deed::cancel);
  EXPECT_EQ(visitor.press().deed, Deed::warp);
  visitor.press();
  EXPECT_NE(visitor.hold(north, 23).body.at, trial("dash").warp);
  EXPECT_EQ(visitor.hold(north, 1).veil, 1);
  const TrialView seen = visitor.hold(north, 24);
  EXPECT_EQ(seen.body.at, trial("dash").warp);
  EXPECT_EQ(seen.veil, 0);
  EXPECT_EQ(seen.phase, TrialPhase::armed);
}

TEST(TrialVisit, WaitingAtTheStartIsFreeButARunEndsAfterThreeMinutes) {
  Visitor visitor;
  visitor.press();
  EXPECT_EQ(visitor.hold({}, 200 * 60).phase, TrialPhase::armed);
  visitor.hold(north, 60);
  EXPECT_EQ(visitor.hold({}, 178 * 60).phase, TrialPhase::running);
  EXPECT_EQ(visitor.hold({}, 2 * 60).phase, TrialPhase::over);
}

TEST(TrialVisit, ACourseThatIsDeletedEndsItsRun) {
  Visitor visitor;
  visitor.press();
  visitor.learn({}, {});
  EXPECT_EQ(visitor.hold({}, 1).phase, TrialPhase::roaming);
}

TEST(TrialVisit, ATreasureIsFoundOnce) {
  Visitor visitor({0, 0.9, 24});
  const TrialView seen = visitor.go_to({0, 0, 28});
  ASSERT_EQ(seen.happenings.size(), 1);
  EXPECT_EQ(seen.happenings[0].what, "explorer");
  visitor.learn(shipped_trials().courses, {});
  EXPECT_TRUE(visitor.hold({}, 10).happenings.empty());
}

TEST(TrialVisit, JoiningThePipesOpensTheDoorToThePiece) {
  const Temple& temple = shipped_trials().world->atlas.level.temple;
  Visitor visitor(temple.lock);
  EXPECT_FALSE(visitor.hold(north, 90).gear.mended);
  EXPECT_EQ(visitor.press().phase, TrialPhase::unlocking);
  EXPECT_FALSE(visitor.try_pipes(temple.pipework.turns).at_door);
  EXPECT_EQ(visitor.try_pipes(solved).lit, (std::vector{4, 0, 1, 5, 6, 10, 11, 15}));
  visitor.back_out();
  EXPECT_TRUE(visitor.hold(north, 90).gear.mended);
}

TEST(TrialVisit, OnlyJoinedPipesOpenTheDoor) {
  EXPECT_TRUE(opens_door(shipped_trials(), solved));
  EXPECT_FALSE(opens_door(shipped_trials(), {}));
  for (const int place : {4, 0, 1, 5, 6, 10, 11, 15}) {
    std::vector turns = solved;
    --turns[place];
    EXPECT_FALSE(opens_door(shipped_trials(), turns)) << place;
  }
  // This way would do, but for its broken pipe.
  const std::vector by_the_gap{0, 0, 0, 0, 2, 1, 2, 0, 0, 3, 0, 2, 0, 0, 0, 0};
  EXPECT_FALSE(opens_door(shipped_trials(), by_the_gap));
}

TEST(TrialVisit, MakingUnlocksAfterAFinishAndCanBeLeftAtAnyStep) {
  Visitor visitor;
  visitor.go_to({0, 0, -6});
  visitor.begin_making();
  EXPECT_EQ(visitor.hold({}, 0).phase, TrialPhase::roaming);
  visitor.learn(shipped_trials().courses, {"finisher"});
  for (const int ticks : {0, 5, 200}) {
    visitor.begin_making();
    if (ticks > 0) visitor.act();
    EXPECT_EQ(visitor.hold({}, ticks).making->start.has_value(), ticks == 200);
    visitor.back_out();
    EXPECT_FALSE(visitor.hold({}, 0).making);
  }
}

TEST(TrialVisit, MakingDropsAStartAndAGoalIntoAPlanThatTheServerAccepts) {
  Visitor visitor;
  visitor.go_to({0, 0, -6});
  visitor.learn(shipped_trials().courses, {"finisher"});
  visitor.begin_making();
  EXPECT_EQ(visitor.press().deed, std::nullopt);
  EXPECT_EQ(visitor.hold({}, 120).deed, Deed::drop);
  EXPECT_GT(std::ranges::count(visitor.heard, Occasion::bounced), 1);
  visitor.press();
  EXPECT_EQ(visitor.heard.back(), Occasion::refused);
  visitor.go_to({0, 0, -27});
  visitor.press();
  EXPECT_EQ(visitor.hold({}, 120).deed, Deed::confirm);
  const Plan plan = visitor.press().happenings.back().plan.value();
  Random random(1);
  EXPECT_TRUE(make_course(shipped_trials(), {}, plan, random));
}

TEST(TrialVisit, ARaceBeginsAtItsWarpPointAndComesRoundAgain) {
  const Course& course = race_course(shipped_trials(), 3);
  Visitor visitor(course.goal, Race{3, 100});
  TrialView seen = visitor.hold({}, 0);
  EXPECT_EQ(seen.body.at, course.warp);
  EXPECT_EQ(seen.deed, Deed::warp);
  for (const std::vector<int>& held : pilot(course, seen.gear, 1).inputs) {
    seen = visitor.hold({held[1], held[2], (held[3] & 1) != 0, (held[3] & 2) != 0}, held[0]);
  }
  EXPECT_EQ(seen.phase, TrialPhase::over);
  EXPECT_TRUE(check_run(shipped_trials(), course, visitor.finished_run(), seen.gear));
  EXPECT_EQ(visitor.hold({}, 4 * 60).phase, TrialPhase::armed);
}

}  // namespace
}  // namespace qi::test
