#include <gtest/gtest.h>

#include "formats/json/json.hpp"
#include "support/trials.hpp"

namespace qi::test {
namespace {

using namespace isles::trials;
using namespace isles::walk;
using Recording = isles::trials::Run;

constexpr Gear basic{.glide_ticks = 120};

// Why the first challenge's run is refused once it has been changed.
std::string refusal_after(void (*change)(Recording&)) {
  Recording run = pilot(trial("dash"), basic, 1);
  change(run);
  const Result<Finish> finish = check_run(shipped_trials(), trial("dash"), run, basic);
  return finish ? "accepted" : finish.error().message.english();
}

TEST(TrialRun, AnHonestRunIsAcceptedWithItsGhost) {
  const Course dash = trial("dash");
  const Recording run = pilot(dash, basic, 1);
  const Finish finish = check_run(shipped_trials(), dash, run, basic).value();
  EXPECT_EQ(finish.ms, run.ms);
  const std::vector<int>& path = finish.ghost.path;
  EXPECT_NEAR(static_cast<double>(path.size()) / 4, finish.ms / 100.0, 2);
  EXPECT_NEAR(path[2], dash.start.z * 100, 20);
  EXPECT_NEAR(path[path.size() - 2], dash.goal.z * 100, 200);
}

TEST(TrialRun, AForgedRunIsRefused) {
  EXPECT_TRUE(refusal_after([](Recording& run) { run.ms -= 17; }).contains("claims"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.course = "keep"; }).contains("course"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.inputs[0][2] = -99; }).contains("damaged"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.inputs[0].pop_back(); }).contains("damaged"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.inputs[0][0] = 10'801; }).contains("long"));
}

TEST(TrialRun, ARunThatIsCutShortIsRefused) {
  EXPECT_TRUE(refusal_after([](Recording& run) { --run.inputs.back()[0]; }).contains("short"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.inputs.clear(); }).contains("short"));
}

TEST(TrialRun, ARunOfAnotherVersionIsRefused) {
  Atlas atlas = shipped_trials().world->atlas;
  atlas.islands.back().solids.back().top += 0.1;
  const auto finish =
      check_run(assemble(atlas), trial("dash"), pilot(trial("dash"), basic, 1), basic);
  EXPECT_TRUE(finish.error().message.english().contains("version"));
}

TEST(TrialRun, ARunMustBeginOnTheGroundNearTheStart) {
  EXPECT_TRUE(refusal_after([](Recording& run) { run.from.y += 3; }).contains("begin"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.from.z = 28; }).contains("begin"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.from.x = 1e300; }).contains("begin"));
}

TEST(TrialRun, GearMustHaveBeenEarned) {
  EXPECT_TRUE(refusal_after([](Recording& run) { run.gear.mended = true; }).contains("gear"));
  EXPECT_TRUE(refusal_after([](Recording& run) { run.gear.door = true; }).contains("gear"));
  EXPECT_TRUE(refusal_after([](Recording& run) { ++run.gear.glide_ticks; }).contains("gear"));
  EXPECT_EQ(refusal_after([](Recording& run) { run.gear.glide_ticks = 0; }), "accepted");
}

TEST(TrialRun, TheLongestRunFitsInAnErrand) {
  Recording run;
  for (int tick = 0; tick < 180 * 60; ++tick) record(run, {-31, -30 - tick % 2, true, true});
  EXPECT_LT(formats::to_text(run).size(), 200'000);
}

TEST(TrialRecords, OnlyAStrictlyBetterTimeTakesAPlace) {
  Course course{.records = {{"AAA", 100}, {"BBB", 200}, {"CCC", 300}}};
  EXPECT_EQ(place_for(course, 99), 0);
  EXPECT_EQ(place_for(course, 100), 1);
  EXPECT_EQ(place_for(course, 300), std::nullopt);
  enter(course, {"OUT", 300});
  enter(course, {"NEW", 150});
  EXPECT_EQ(course.records, (std::vector<Best>{{"AAA", 100}, {"NEW", 150}, {"BBB", 200}}));
}

TEST(TrialRace, RightAnswersBuyGlidingTime) {
  EXPECT_EQ(race_gear(shipped_trials(), 0).glide_ticks, 18);
  EXPECT_EQ(race_gear(shipped_trials(), 50).glide_ticks, 84);
  EXPECT_EQ(race_gear(shipped_trials(), 100).glide_ticks, 150);
}

TEST(TrialRace, AnyFinishIsWorthSomethingAndAFasterOneMore) {
  const Course& course = race_course(shipped_trials(), -7);
  const int best = course.records.front().ms;
  EXPECT_EQ(race_percent(course, best - 1000), 100);
  EXPECT_EQ(race_percent(course, 2 * best), 70);
  EXPECT_GE(race_percent(course, 180'000), 40);
}

}  // namespace
}  // namespace qi::test
