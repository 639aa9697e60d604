#include "support/trials.hpp"

#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "formats/content/trials_files.hpp"
#include "support/shipped.hpp"

namespace qi::test {

using namespace isles::trials;
using namespace isles::walk;

const Content& shipped_trials() {
  static const Content content = formats::load_trials(project_folder() / "content/trials").value();
  return content;
}

const Course& trial(std::string_view id) {
  return *find_course(shipped_trials().courses, std::string(id));
}

WalkInput towards(Xyz from, Xyz to, double push) {
  const Xyz stick = (to - from) * (push * full_stick / flat_length(to - from));
  return {static_cast<int>(std::lround(stick.x)), static_cast<int>(std::lround(stick.z))};
}

WalkInput random_input(Random& random) {
  const WalkInput input{random.between(-full_stick, full_stick),
                        random.between(-full_stick, full_stick), random.chance(0.4),
                        random.chance(0.2)};
  return random.chance(0.1) ? WalkInput{.jump = input.jump} : input;
}

namespace {

// The buttons of a leap, this many ticks after it began. A glide lets go and presses again.
WalkInput leaping(WalkInput input, std::optional<Leap> leap, int ticks, bool glides) {
  if (!leap) return input;
  input.vault = leap == Leap::vault && ticks < 2;
  input.jump = ticks < 22 ? leap != Leap::vault : glides && ticks > 24;
  return input;
}

struct Move {
  int run_up = 0;
  std::optional<Leap> leap;
  bool glides = false;
};
constexpr std::array<Move, 6> moves{{{20},
                                     {0, Leap::jump},
                                     {0, Leap::jump, true},
                                     {36, Leap::jump, true},
                                     {36, Leap::vault},
                                     {36, Leap::vault, true}}};

struct Explorer {
  const Search& search;
  const World& world = *shipped_trials().world;
  bool arrived = false;

  void step(Body& body, WalkInput input) {
    world.step(body, input, search.gear);
    if (std::abs(body.at.x - search.to.x) > search.radius) return;
    arrived = arrived || length(body.at - search.to) < search.radius;
  }

  // Where a move comes to rest, unless that is in the water.
  std::optional<Xyz> play(Xyz from, WalkInput stick, const Move& move) {
    Body body = standing_at(from);
    for (int tick = 0; tick < move.run_up; ++tick) step(body, stick);
    for (int tick = 0; tick < 400 && body.gait != Gait::sinking; ++tick) {
      if (body.gait == Gait::afoot && (tick > 2 || !move.leap)) return body.at;
      step(body, leaping(stick, move.leap, tick, move.glides));
    }
    return std::nullopt;
  }
};

}  // namespace

Run pilot(const Course& course, Gear gear, double push) {
  const World& world = *shipped_trials().world;
  std::vector<Cue> cues;
  for (const Island& island : world.atlas.islands) {
    const auto trail = std::ranges::find(island.trails, course.id, &Trail::course);
    if (trail != island.trails.end()) cues = trail->cues;
  }
  Run run{.course = course.id, .version = world.version, .from = course.warp, .gear = gear};
  Body body = standing_at(run.from);
  Timing timing;
  std::size_t next = 0;
  std::optional<Leap> leap;
  for (int tick = 0, leapt = 0; tick < 3600 && !timing.finished; ++tick) {
    if (next + 1 < cues.size() && flat_length(cues[next].at - body.at) < 0.4) {
      leap = cues[next++].leap;
      leapt = tick;
    }
    const WalkInput stick = towards(body.at, cues[next].at, push);
    const WalkInput input = leaping(stick, leap, tick - leapt, leap == Leap::glide);
    record(run, input);
    step_attempt(body, timing, input, world, course, gear);
  }
  run.ms = timing.ms();
  return run;
}

bool can_reach(const Search& search) {
  constexpr double cell = 2.5;
  Explorer explorer{search};
  std::set<std::array<long, 3>> seen;
  std::multimap<double, Xyz> nearest_first{{0, search.from}};
  while (!nearest_first.empty() && !explorer.arrived) {
    const Xyz from = nearest_first.extract(nearest_first.begin()).mapped();
    for (int eighth = 0; eighth < 8; ++eighth) {
      // The first of the eight leads straight to the target.
      const double angle =
          std::atan2(search.to.z - from.z, search.to.x - from.x) + eighth * std::numbers::pi / 4;
      const WalkInput stick = towards({}, {std::cos(angle), 0, std::sin(angle)});
      for (const Move& move : moves) {
        if (move.leap == Leap::vault && !search.vaults) continue;
        const std::optional<Xyz> to = explorer.play(from, stick, move);
        if (to && seen.insert({std::lround(to->x / cell), std::lround(to->y * 10),
                               std::lround(to->z / cell)})
                      .second) {
          nearest_first.emplace(length(*to - search.to), *to);
        }
      }
    }
  }
  return explorer.arrived;
}

}  // namespace qi::test
