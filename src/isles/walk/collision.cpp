#include "isles/walk/collision.hpp"

#include <algorithm>

#include "isles/isle.hpp"

namespace qi::isles::walk {
namespace {

void push_out(Body& body, const Terrain& terrain, const WalkTuning& tuning, double lift) {
  for (const int position : terrain.near(body.at)) {
    const Solid& solid = terrain.solids()[position];
    const bool level = solid.top > body.at.y + lift;
    if (!level || solid.bottom >= body.at.y + tuning.height - 1e-6) continue;
    const Gap gap = gap_to(solid, body.at);
    if (gap.metres >= tuning.radius) continue;
    body.at = body.at + gap.out * (tuning.radius - gap.metres);
    body.velocity = body.velocity - gap.out * std::min(0.0, along(body.velocity, gap.out));
  }
}

// Leaves the body as it was if the move would end inside something.
bool try_across(Body& body, const Terrain& terrain, const WalkTuning& tuning, double lift) {
  Body moved = body;
  moved.at.x += body.velocity.x / ticks_per_second;
  moved.at.z += body.velocity.z / ticks_per_second;
  // The second push settles a corner.
  push_out(moved, terrain, tuning, lift);
  push_out(moved, terrain, tuning, lift);
  if (const Solid* floor = terrain.floor_under(above(moved.at, lift), tuning.radius)) {
    moved.at.y = std::max(moved.at.y, floor->top);
  }
  const bool squeezed = flat_length(moved.at - body.at) > tuning.radius;
  if (squeezed || terrain.blocks(moved.at, tuning.radius, tuning.height)) return false;
  body = moved;
  return true;
}

}  // namespace

void move_across(Body& body, const Terrain& terrain, const WalkTuning& tuning, double lift) {
  if (try_across(body, terrain, tuning, lift) || try_across(body, terrain, tuning, 0)) return;
  body.velocity = {0, body.velocity.y, 0};
}

const Solid* move_upright(Body& body, double rise, const Terrain& terrain, const WalkTuning& tuning,
                          double cling) {
  if (rise > 0) {
    if (terrain.blocks(body.at, tuning.radius, tuning.height + rise)) {
      body.velocity.y = 0;
    } else {
      body.at.y += rise;
    }
    return nullptr;
  }
  const Solid* floor = terrain.floor_under(body.at, tuning.radius);
  body.at.y += rise;
  if (floor == nullptr || floor->top < body.at.y - cling) return nullptr;
  body.at.y = floor->top;
  return floor;
}

}  // namespace qi::isles::walk
