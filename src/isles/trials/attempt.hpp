#pragma once

#include <optional>

#include "isles/trials/world.hpp"

// One go at a course. The pupil's device and the server's replay both step it here.
namespace qi::isles::trials {

struct Timing {
  std::optional<int> ticks;  // Since the start was crossed.
  bool finished = false;

  [[nodiscard]] int ms() const;
};

void step_attempt(walk::Body& body, Timing& timing, walk::WalkInput input, const World& world,
                  const Course& course, Gear gear);

// A recording begins on firm ground near the start.
bool may_begin_at(const World& world, const Course& course, walk::Xyz feet, Gear gear);

// Adds one tick to a run.
void record(Run& run, walk::WalkInput input);

// Plays a run whatever it claims, and gives nothing if it stops short of the goal. Refuses one that
// cannot be played as it was recorded.
Result<std::optional<Finish>> replay(const World& world, const Course& course, const Run& run);

}  // namespace qi::isles::trials
