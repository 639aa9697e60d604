#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <span>

#include "isles/trials/world.hpp"

// Where the start or the goal of a made challenge may go.
namespace qi::isles::trials {

BOOST_DEFINE_ENUM_CLASS(Snag, overlapping, no_room_behind, over_water, over_challenge,
                        no_room_below, near_water, near_challenge)

// A start or a goal, held by its foot.
struct Marker {
  walk::Xyz at;
  walk::Bearing forward;
};

struct Placing {
  std::optional<Snag> snag;
  walk::Xyz landing;
};

// With `start` it is that start's goal that is being placed, and otherwise a start.
Placing check_place(const World& world, std::span<const Course> courses, Marker marker,
                    std::optional<walk::Xyz> start);

}  // namespace qi::isles::trials
