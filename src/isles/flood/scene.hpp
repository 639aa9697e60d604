#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "isles/flood/dialogue.hpp"
#include "isles/walk/terrain.hpp"

namespace qi::isles::flood {

// The streets, houses and vehicles that every future has, each in its own style.
struct TownPlan {
  std::vector<walk::Solid> lots;
};

struct Resident {
  std::string dialogue;
  walk::Xyz at;
};

// What one future adds to the plan.
struct FutureScene {
  std::optional<walk::Xyz> spawn;
  std::optional<walk::Xyz> portal;
  std::vector<Resident> residents;
  std::vector<walk::Solid> places;
  double water = 0;
  double gravity = 1;  // As a share of the usual.
};

struct Conversation {
  std::string id;
  std::vector<Frame> frames;
};

// Refuses a scene that could not be played to its end, naming it and what it lacks.
Result<> check_scene(const std::string& name, const FutureScene& scene,
                     std::span<const Conversation> conversations);

}  // namespace qi::isles::flood
