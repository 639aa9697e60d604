#include "isles/trials/attempt.hpp"

#include <algorithm>
#include <utility>

#include "isles/isle.hpp"

namespace qi::isles::trials {
namespace {

using walk::Body;
using walk::WalkInput;
using walk::Xyz;

constexpr double begin_radius = 12;
// Both are tall enough to be passed in the middle of a vault.
constexpr double gate_height = 5.5;
constexpr double goal_height = 4;

bool level_with(Xyz offset, double height) {
  return offset.y > -0.6 && offset.y < height;
}

bool crosses_start(Xyz before, const Body& body, const Course& course, const TrialRules& rules) {
  const Xyz offset = body.at - course.start;
  return along(before - course.start, course.forward) <= 0 && along(offset, course.forward) > 0 &&
         along(body.velocity, course.forward) > 0 && level_with(offset, gate_height) &&
         std::abs(along(offset, right_of(course.forward))) <= rules.gate_width / 2;
}

bool well_formed(const std::vector<int>& held) {
  const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
  return held.size() == 4 && held[0] > 0 && within(held[1], -walk::full_stick, walk::full_stick) &&
         within(held[2], -walk::full_stick, walk::full_stick) && within(held[3], 0, 3);
}

Result<> check_playable(const World& world, const Course& course, const Run& run) {
  if (run.course != course.id) return refuse(Cause::illegal_move, "That run is of another course.");
  if (run.version != world.version) {
    return refuse(Cause::illegal_move, "That run was recorded on another version of the islands.");
  }
  if (!may_begin_at(world, course, run.from, run.gear)) {
    return refuse(Cause::illegal_move, "That run does not begin on the ground near the start.");
  }
  int ticks_left = world.rules().longest_run_seconds * ticks_per_second;
  for (const std::vector<int>& held : run.inputs) {
    if (!well_formed(held)) return refuse(Cause::malformed, "That run's inputs are damaged.");
    if (held[0] > ticks_left) return refuse(Cause::too_large, "That run is too long.");
    ticks_left -= held[0];
  }
  return {};
}

void sample(Ghost& ghost, const Body& body) {
  for (const double metres : {body.at.x, body.at.y, body.at.z}) {
    ghost.path.push_back(static_cast<int>(std::floor(metres * 100)));
  }
  ghost.path.push_back(static_cast<int>(body.gait));
}

}  // namespace

int Timing::ms() const {
  return ticks.value_or(0) * 1000 / ticks_per_second;
}

void step_attempt(Body& body, Timing& timing, WalkInput input, const World& world,
                  const Course& course, Gear gear) {
  const Xyz before = body.at;
  world.step(body, input, gear);
  if (!timing.ticks) {
    if (crosses_start(before, body, course, world.rules())) timing.ticks = 0;
    return;
  }
  ++*timing.ticks;
  const Xyz offset = body.at - course.goal;
  timing.finished =
      flat_length(offset) < world.rules().goal_radius && level_with(offset, goal_height);
}

bool may_begin_at(const World& world, const Course& course, Xyz feet, Gear gear) {
  const walk::Terrain& terrain = world.terrain(gear);
  const walk::WalkTuning& shape = world.atlas.movement;
  const walk::Solid* floor = terrain.floor_under(feet, shape.radius);
  return length(feet - course.start) <= begin_radius && floor != nullptr && floor->top == feet.y &&
         !terrain.blocks(feet, shape.radius, shape.height);
}

void record(Run& run, WalkInput input) {
  const std::vector held{1, input.x, input.z, (input.jump ? 1 : 0) + (input.vault ? 2 : 0)};
  if (!run.inputs.empty() && std::equal(held.begin() + 1, held.end(), &run.inputs.back()[1])) {
    ++run.inputs.back()[0];
  } else {
    run.inputs.push_back(held);
  }
}

Result<std::optional<Finish>> replay(const World& world, const Course& course, const Run& run) {
  if (const Result<> playable = check_playable(world, course, run); !playable) {
    return pass_on(playable);
  }
  constexpr int ticks_per_sample = ticks_per_second / ghost_samples_per_second;
  Body body = walk::standing_at(run.from);
  Timing timing;
  Ghost ghost;
  for (const std::vector<int>& held : run.inputs) {
    const WalkInput input{held[1], held[2], (held[3] & 1) != 0, (held[3] & 2) != 0};
    for (int tick = 0; tick < held[0]; ++tick) {
      step_attempt(body, timing, input, world, course, run.gear);
      if (timing.ticks.value_or(1) % ticks_per_sample == 0 || timing.finished) sample(ghost, body);
      if (timing.finished) return Finish{timing.ms(), std::move(ghost)};
    }
  }
  return std::nullopt;
}

Result<Finish> check_run(const Content& content, const Course& course, const Run& run,
                         Gear allowed) {
  if ((run.gear.door && !allowed.door) || (run.gear.mended && !allowed.mended) ||
      run.gear.glide_ticks > allowed.glide_ticks) {
    return refuse(Cause::illegal_move, "That run uses gear that has not been earned.");
  }
  Result<std::optional<Finish>> played = replay(*content.world, course, run);
  if (!played) return pass_on(played);
  if (!*played) return refuse(Cause::illegal_move, "That run stops short of the goal.");
  if ((*played)->ms != run.ms) {
    return refuse(Cause::illegal_move, "That run does not take the time that it claims.");
  }
  return std::move(**played);
}

}  // namespace qi::isles::trials
