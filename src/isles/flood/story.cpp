#include "isles/flood/story.hpp"

#include <algorithm>
#include <cmath>

namespace qi::isles::flood {
namespace {

// In metres.
constexpr double earshot = 3.5;
constexpr double look_ahead = 6;
constexpr double portal_reach = 1.8;
constexpr double resident_width = 1.2;
constexpr double resident_height = 1.4;

const std::vector<Frame>& frames_of(const Story& story, std::size_t resident) {
  const std::string& id = story.setup.scene.residents[resident].dialogue;
  return std::ranges::find(story.setup.conversations, id, &Conversation::id)->frames;
}

std::size_t length_of(const Story& story, const Talking& talking) {
  return characters_in(frames_of(story, talking.resident)[talking.frame].text);
}

bool has_met(const Story& story, std::size_t resident) {
  return std::ranges::count(story.met, resident) > 0;
}

double distance_to(const Story& story, std::size_t resident) {
  return length(story.setup.scene.residents[resident].at - story.body.at);
}

template <class Counts>
std::optional<std::size_t> nearest_resident(const Story& story, Counts counts) {
  std::optional<std::size_t> nearest;
  for (std::size_t each = 0; each < story.setup.scene.residents.size(); ++each) {
    if (!counts(each)) continue;
    if (!nearest || distance_to(story, each) < distance_to(story, *nearest)) nearest = each;
  }
  return nearest;
}

std::optional<std::size_t> within_earshot(const Story& story) {
  if (story.body.gait != walk::Gait::afoot) return std::nullopt;
  return nearest_resident(story,
                          [&](std::size_t each) { return distance_to(story, each) <= earshot; });
}

bool is_done(const Story& story, Quest quest) {
  if (quest == Quest::talk) return story.met.size() == story.setup.scene.residents.size();
  return flat_length(story.portal - story.body.at) <= portal_reach;
}

void advance_quests(Story& story) {
  if (!story.quests.empty() && is_done(story, story.quests.front())) {
    story.quests.erase(story.quests.begin());
  }
}

// Every street runs from the middle of town. Someone far from the goal's street is led to it, and
// someone near it is led along it.
walk::Xyz way_to(walk::Xyz goal, walk::Xyz from) {
  const double street = flat_length(goal);
  if (street == 0) return goal;
  const walk::Bearing out{goal.x / street, goal.z / street};
  const double nearest = std::clamp(along(from, out), 0.0, street);
  const double lead = std::max(0.0, look_ahead - flat_length(from - out * nearest));
  return out * std::min(street, nearest + lead);
}

QuestLine line_of(const Story& story, Quest quest) {
  const std::vector<Resident>& residents = story.setup.scene.residents;
  const auto next =
      nearest_resident(story, [&](std::size_t each) { return !has_met(story, each); });
  const walk::Xyz goal = quest == Quest::talk && next ? residents[*next].at : story.portal;
  const double metres = -std::floor(-flat_length(goal - story.body.at));
  return {quest, story.met.size(),         residents.size(),
          goal,  static_cast<int>(metres), way_to(goal, story.body.at)};
}

}  // namespace

Result<Story> begin_story(StorySetup setup) {
  const FutureScene& scene = setup.scene;
  if (const auto sound = check_scene(setup.name, scene, setup.conversations); !sound) {
    return pass_on(sound);
  }
  std::vector<walk::Solid> solids = setup.plan.lots;
  solids.insert(solids.end(), scene.places.begin(), scene.places.end());
  for (const auto& [dialogue, at] : scene.residents) {
    solids.push_back({dialogue, at.x, at.z, at.y, at.y + resident_height, resident_width});
  }
  setup.movement.gravity *= scene.gravity;
  setup.movement.jump_height /= scene.gravity;
  Story story{.terrain = {std::move(solids), scene.water},
              .portal = *scene.portal,
              .body = walk::standing_at(*scene.spawn),
              .quests = {Quest::talk, Quest::portal}};
  story.setup = std::move(setup);
  return story;
}

void step(Story& story, walk::WalkInput input) {
  if (auto* talking = std::get_if<Talking>(&story.doing)) {
    talking->typed = std::min(talking->typed + 1, length_of(story, *talking));
  } else if (!story.quests.empty()) {
    walk::step(story.body, input, story.terrain, story.setup.movement);
    advance_quests(story);
  }
}

void press(Story& story) {
  auto* talking = std::get_if<Talking>(&story.doing);
  if (talking == nullptr) {
    const std::optional<std::size_t> resident = within_earshot(story);
    if (!resident) return;
    const walk::Xyz way = story.setup.scene.residents[*resident].at - story.body.at;
    const double apart = flat_length(way);
    const walk::Bearing facing =
        apart > 0 ? walk::Bearing{way.x / apart, way.z / apart} : story.body.facing;
    story.body = walk::standing_at(story.body.at, facing);
    story.doing = Talking{*resident};
  } else if (talking->typed < length_of(story, *talking)) {
    talking->typed = length_of(story, *talking);
  } else if (talking->frame + 1 < frames_of(story, talking->resident).size()) {
    *talking = {talking->resident, talking->frame + 1};
  } else {
    if (!has_met(story, talking->resident)) story.met.push_back(talking->resident);
    story.doing = Walking{};
    advance_quests(story);
  }
}

StoryView view_of(const Story& story) {
  const walk::Solid* floor =
      story.terrain.floor_under(above(story.body.at, 0.1), story.setup.movement.radius);
  StoryView view{story.body, floor == nullptr ? story.terrain.water() : floor->top, story.met};
  if (!story.quests.empty()) view.line = line_of(story, story.quests.front());
  if (const auto* talking = std::get_if<Talking>(&story.doing)) {
    const std::vector<Frame>& frames = frames_of(story, talking->resident);
    view.speech = {talking->resident, frames[talking->frame], talking->typed,
                   talking->frame + 1 == frames.size()};
  } else {
    view.within_earshot = within_earshot(story);
  }
  return view;
}

}  // namespace qi::isles::flood
