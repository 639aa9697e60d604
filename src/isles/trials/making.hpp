#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <span>

#include "isles/trials/placing.hpp"

namespace qi::isles::trials {

BOOST_DEFINE_ENUM_CLASS(MakingStep, carrying, dropping, confirming)

// A challenge in the making: the start is carried and dropped, and then the goal.
struct Making {
  MakingStep step = MakingStep::carrying;
  std::optional<Marker> start;  // Once it is at rest.
  Marker marker;                // The one in hand or in the air, and at last the goal.
  Placing placing;
  double rising = 0;
};

// Keeps the marker in front of its carrier, or lets it fall. Says whether it has just bounced.
bool step_making(Making& making, const walk::Body& carrier, const World& world,
                 std::span<const Course> courses);

// Lets go of the marker, if it may go where it is.
bool drop(Making& making);

// The plan, once both are at rest.
std::optional<Plan> plan_of(const Making& making);

}  // namespace qi::isles::trials
