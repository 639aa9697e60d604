#pragma once

#include "isles/walk/body.hpp"

// Moves a body by its velocity for one tick, as far as the solids let it.
namespace qi::isles::walk {

// It slides along walls, and climbs what is no more than `lift` above its feet.
void move_across(Body& body, const Terrain& terrain, const WalkTuning& tuning, double lift);

// Returns what it has come down on, or null. It is drawn down onto a floor within `cling`.
const Solid* move_upright(Body& body, double rise, const Terrain& terrain, const WalkTuning& tuning,
                          double cling);

}  // namespace qi::isles::walk
