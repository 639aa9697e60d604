#pragma once

#include "isles/duel/duel.hpp"
#include "mind/personality.hpp"

namespace qi::isles::duel {

BOOST_DEFINE_ENUM_CLASS(Skill, easy, normal, hard)

struct Knack {
  int pause_ticks = 0;  // From a cast to its next look at the wall.
  int aim_ticks = 0;    // From that look to the cast, at most half as long again.
  double notices = 0;   // The chance that it thinks of each chain.
  double slips = 0;     // The chance that it throws the wrong spell.
};

struct Knacks {
  Knack easy;
  Knack normal;
  Knack hard;
};

// content/duel.json.
struct Tuning {
  Rules rules;
  int idle_ticks = 0;  // A bot plays for a pupil who has not cast for this long.
  Knacks skills;
  mind::Approaches approaches;
  mind::Personality personality;
};

}  // namespace qi::isles::duel
