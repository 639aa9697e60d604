#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "flood_support.hpp"
#include "isles/flood/story.hpp"

namespace qi::test {
namespace {

using namespace isles::flood;
using isles::walk::Xyz;

StorySetup setup_of(const std::string& future) {
  StorySetup setup{future, project_json<TownPlan>("content/flood/town.json"),
                   project_json<FutureScene>("content/flood/scenes/" + future + ".json")};
  for (const auto& [id, text] : flood_content().scripts.at("en")) {
    setup.conversations.push_back({id, read_dialogue(text).frames});
  }
  setup.movement = project_json<isles::walk::WalkTuning>("content/trials/movement.json");
  return setup;
}

isles::walk::WalkInput heading_for(const Story& story, Xyz goal) {
  const Xyz way = goal - story.body.at;
  const Xyz stick = way * (isles::walk::full_stick / flat_length(way));
  return {static_cast<int>(stick.x), static_cast<int>(stick.z)};
}

// Walks in a straight line for at most ten seconds.
void walk_to(Story& story, Xyz goal, double within) {
  for (int tick = 0; tick < 600 && flat_length(goal - story.body.at) > within; ++tick) {
    step(story, heading_for(story, goal));
  }
}

void follow_the_arrow(Story& story, double within) {
  for (int tick = 0; tick < 900; ++tick) {
    const std::optional<QuestLine> line = view_of(story).line;
    if (!line || flat_length(line->goal - story.body.at) <= within) return;
    step(story, heading_for(story, line->way));
    ASSERT_EQ(story.body.gait, isles::walk::Gait::afoot) << story.setup.name;
  }
}

Story beside_a_resident() {
  Story story = begin_story(setup_of("nature")).value();
  walk_to(story, view_of(story).line.value().goal, 2.5);
  return story;
}

void hear_out(Story& story) {
  press(story);
  while (view_of(story).speech) press(story);
}

TEST(FloodStory, InEveryFutureTheArrowLeadsDryShodPastTheResidentsToThePortal) {
  for (const std::string& future : formats::enumerator_names<Future>()) {
    Story story = begin_story(setup_of(future)).value();
    for (std::size_t met = 0; met < 3; ++met) {
      const QuestLine line = view_of(story).line.value();
      ASSERT_EQ(line.quest, Quest::talk) << future;
      ASSERT_EQ(line.done, met) << future;
      follow_the_arrow(story, 2.5);
      hear_out(story);
    }
    const QuestLine line = view_of(story).line.value();
    EXPECT_EQ(line.quest, Quest::portal);
    EXPECT_NEAR(line.metres, flat_length(story.portal - story.body.at), 1);
    follow_the_arrow(story, 0);
    EXPECT_FALSE(view_of(story).line) << future;
  }
}

TEST(FloodStory, ThePortalWaitsItsTurnAndAResidentCountsOnce) {
  Story story = beside_a_resident();
  hear_out(story);
  hear_out(story);
  walk_to(story, {}, 0.5);
  walk_to(story, story.portal, 0.5);
  EXPECT_EQ(view_of(story).line.value().quest, Quest::talk);
  EXPECT_EQ(view_of(story).line.value().done, 1U);
}

TEST(FloodStory, NobodyIsGreetedFromAfar) {
  Story story = begin_story(setup_of("nature")).value();
  press(story);
  EXPECT_FALSE(view_of(story).speech);
}

TEST(FloodStory, InADialogueTheTextTypesItselfOutAndThePupilStandsStill) {
  Story story = beside_a_resident();
  press(story);
  const Xyz stood = story.body.at;
  for (int tick = 0; tick < 10; ++tick) step(story, {31, 0, true});
  EXPECT_EQ(story.body.at, stood);
  const Speech begun = view_of(story).speech.value();
  EXPECT_EQ(begun.typed, 10U);

  press(story);
  EXPECT_EQ(view_of(story).speech.value().frame, begun.frame);
  EXPECT_EQ(view_of(story).speech.value().typed, characters_in(begun.frame.text));
  press(story);
  EXPECT_NE(view_of(story).speech.value().frame, begun.frame);
  EXPECT_EQ(view_of(story).speech.value().typed, 0U);
}

TEST(FloodStory, ASceneIsRefusedByTheNameOfWhatItLacks) {
  StorySetup setup = setup_of("floating");
  std::erase_if(setup.conversations, [](const auto& each) { return each.id == "floating-grower"; });
  EXPECT_EQ(begin_story(setup).error().message.english(),
            R"(The scene "floating" lacks the dialogue "floating-grower".)");
  setup.scene.portal.reset();
  EXPECT_EQ(begin_story(setup).error().message.english(),
            R"(The scene "floating" lacks its portal.)");
  setup.scene.spawn.reset();
  EXPECT_EQ(begin_story(setup).error().message.english(),
            R"(The scene "floating" lacks its spawn point.)");
}

TEST(FloodStory, ContentThatLacksADialogueDoesNotLoad) {
  namespace fs = std::filesystem;
  const fs::path copy = fs::path(testing::TempDir()) / std::format("flood-{}", getpid());
  fs::copy(project_folder() / "content/flood", copy, fs::copy_options::recursive);
  fs::remove(copy / "dialogue/es/nature-fisher.txt");
  EXPECT_EQ(formats::load_flood(copy).error().message.english(),
            R"(The scene "nature" lacks the dialogue "nature-fisher".)");
  fs::remove_all(copy);
}

}  // namespace
}  // namespace qi::test
