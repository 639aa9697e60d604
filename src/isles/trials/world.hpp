#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "isles/trials/content.hpp"
#include "isles/trials/pipes.hpp"
#include "isles/walk/body.hpp"

// The level, as content/trials holds it.
namespace qi::isles::trials {

BOOST_DEFINE_ENUM_CLASS(Leap, jump, vault, glide)

// A point on the marked way round a built-in course, and what to do on reaching it.
struct Cue {
  walk::Xyz at;
  std::optional<Leap> leap;
};
struct Trail {
  std::string course;
  std::vector<Cue> cues;
};

struct Island {
  std::vector<walk::Solid> solids;
  std::vector<Treasure> treasures;
  std::vector<Course> courses;
  std::vector<Trail> trails;
};

struct Temple {
  walk::Solid door;
  walk::Xyz lock;
  walk::Xyz piece;
  Pipework pipework;
};

struct TrialRules {
  double vault_height = 0;
  double mended_height = 0;
  int free_glide_ticks = 0;
  int least_race_glide_ticks = 0;
  int most_race_glide_ticks = 0;
  double gate_width = 0;
  double goal_radius = 0;
  double pickup_radius = 0;
  double prompt_radius = 0;
  int longest_run_seconds = 0;
  int initials_seconds = 0;
  int warp_offer_seconds = 0;
};

struct Level {
  std::vector<std::string> islands;  // The names of their files.
  double water = 0;
  walk::Xyz spawn;
  Temple temple;
  TrialRules rules;
  std::vector<std::string> races;     // The courses that a break may use.
  std::vector<std::string> initials;  // For the set records of made courses.
};

struct Atlas {
  Level level;
  walk::WalkTuning movement;
  std::vector<Island> islands;
};

struct World {
  Atlas atlas;
  walk::Terrain shut;
  walk::Terrain open;
  std::string version;  // Changes with anything that could change how a run plays.

  [[nodiscard]] const TrialRules& rules() const { return atlas.level.rules; }
  [[nodiscard]] const walk::Terrain& terrain(Gear gear) const { return gear.door ? open : shut; }
  void step(walk::Body& body, walk::WalkInput input, Gear gear) const;
  // Whether a body is near enough to pick up what lies there.
  [[nodiscard]] bool touches(const walk::Body& body, walk::Xyz thing) const;
};

// The content of an atlas, so far without ghosts.
Content assemble(Atlas atlas);

const Course* find_course(std::span<const Course> courses, const std::string& id);

}  // namespace qi::isles::trials
