#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <variant>
#include <vector>

#include "isles/flood/scene.hpp"
#include "isles/walk/body.hpp"

// The second phase: a walk through the future that the pupil made.
namespace qi::isles::flood {

BOOST_DEFINE_ENUM_CLASS(Quest, talk, portal)

struct StorySetup {
  std::string name;
  TownPlan plan;
  FutureScene scene;
  std::vector<Conversation> conversations;
  walk::WalkTuning movement;
};

struct Walking {};
struct Talking {
  std::size_t resident = 0;
  std::size_t frame = 0;
  std::size_t typed = 0;  // In characters.
};

struct Story {
  StorySetup setup;
  walk::Terrain terrain;
  walk::Xyz portal;
  walk::Body body;
  std::variant<Walking, Talking> doing;
  std::vector<Quest> quests;     // The first is the one in hand. With none left, the story is over.
  std::vector<std::size_t> met;  // The residents who have been heard to the end.
};

struct QuestLine {
  Quest quest = Quest::talk;
  std::size_t done = 0;
  std::size_t needed = 0;
  walk::Xyz goal;  // The portal, or the nearest resident who is yet to be met.
  int metres = 0;
  walk::Xyz way;  // Where to head for now, so as to reach it by the streets.
};

struct Speech {
  std::size_t resident = 0;
  Frame frame;
  std::size_t typed = 0;
  bool last = false;
};

struct StoryView {
  walk::Body body;
  double ground = 0;  // The height of whatever is under the body.
  std::vector<std::size_t> met;
  std::optional<QuestLine> line;
  std::optional<std::size_t> within_earshot;
  std::optional<Speech> speech;
};

// What a camera asks of the terrain.
struct LineOfSight {
  walk::Xyz from;
  walk::Xyz to;
  double margin = 0;
};

Result<Story> begin_story(StorySetup setup);

// One tick of walking or of typing, never both.
void step(Story& story, walk::WalkInput input);

// Greets a resident who is near. In a dialogue it completes the text, or else moves on.
void press(Story& story);

StoryView view_of(const Story& story);

}  // namespace qi::isles::flood
