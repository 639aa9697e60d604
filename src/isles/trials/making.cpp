#include "isles/trials/making.hpp"

#include "isles/isle.hpp"

namespace qi::isles::trials {
namespace {

constexpr double held_ahead = 2.2;
constexpr double held_above = 0.6;
constexpr double toss_speed = 6;
constexpr double bounciness = 0.5;
constexpr double resting_speed = 1.5;

bool fall(Making& making, double gravity) {
  making.rising -= gravity / ticks_per_second;
  making.marker.at.y += making.rising / ticks_per_second;
  if (making.marker.at.y > making.placing.landing.y) return false;
  making.marker.at = making.placing.landing;
  making.rising *= -bounciness;
  if (making.rising < resting_speed) {
    making.step = making.start ? MakingStep::confirming : MakingStep::carrying;
    if (!making.start) making.start = making.marker;
  }
  return true;
}

}  // namespace

bool step_making(Making& making, const walk::Body& carrier, const World& world,
                 std::span<const Course> courses) {
  const bool bounced =
      making.step == MakingStep::dropping && fall(making, world.atlas.movement.gravity);
  if (making.step == MakingStep::carrying) {
    making.marker = {above(carrier.at + carrier.facing * held_ahead, held_above), carrier.facing};
    const auto start = making.start.transform([](const Marker& marker) { return marker.at; });
    making.placing = check_place(world, courses, making.marker, start);
  }
  return bounced;
}

bool drop(Making& making) {
  if (making.step != MakingStep::carrying || making.placing.snag) return false;
  making.step = MakingStep::dropping;
  making.rising = toss_speed;
  return true;
}

std::optional<Plan> plan_of(const Making& making) {
  if (making.step != MakingStep::confirming) return std::nullopt;
  return Plan{making.start->at, making.start->forward, making.marker.at, making.marker.forward};
}

}  // namespace qi::isles::trials
