#include "isles/trials/placing.hpp"

#include <algorithm>
#include <array>

namespace qi::isles::trials {
namespace {

using walk::Bearing;
using walk::Xyz;

constexpr double warp_behind = 5;
constexpr double room_behind_goal = 2;
constexpr double marker_radius = 1.2;
constexpr double marker_height = 2.4;
constexpr double dry_radius = 2;
constexpr double challenge_radius = 2;
constexpr double neighbour_radius = 5;
constexpr double metres_per_second = 5;

// The top of the firm, dry ground under a point.
std::optional<Xyz> ground_under(const World& world, Xyz point) {
  const walk::Solid* floor = world.shut.floor_under(point, 0);
  if (floor == nullptr || floor->spring || floor->top < world.shut.water()) return std::nullopt;
  return Xyz{point.x, floor->top, point.z};
}

// Ground that can be walked to from the height of a point.
std::optional<Xyz> ground_beside(const World& world, Xyz point) {
  const double step = world.atlas.movement.step_height;
  const std::optional<Xyz> ground = ground_under(world, above(point, step));
  return ground && ground->y >= point.y - 2 * step ? ground : std::nullopt;
}

bool has_room_behind(const World& world, Marker marker, double metres) {
  const walk::WalkTuning& shape = world.atlas.movement;
  for (int half = 1; half <= 2 * metres; ++half) {
    const Xyz foot = above(marker.at - marker.forward * (half / 2.0), shape.step_height);
    if (world.shut.blocks(foot, shape.radius, shape.height)) return false;
  }
  return true;
}

std::optional<Xyz> warp_for(const World& world, Marker start) {
  const walk::WalkTuning& shape = world.atlas.movement;
  const std::optional<Xyz> warp = ground_beside(world, start.at - start.forward * warp_behind);
  return warp && !world.shut.blocks(*warp, shape.radius, shape.height) ? warp : std::nullopt;
}

bool is_dry_around(const World& world, Xyz point) {
  constexpr double slant = 0.7071;
  constexpr std::array<Bearing, 4> ways{{{1, 0}, {0, 1}, {slant, slant}, {slant, -slant}}};
  return std::ranges::all_of(ways, [&](Bearing way) {
    const Xyz raised = above(point, 100);
    return ground_under(world, raised + way * dry_radius) &&
           ground_under(world, raised - way * dry_radius);
  });
}

// The temple's hall and lock, and the place of arrival, are kept as clear as any challenge.
double distance_to_taken(const World& world, std::span<const Course> courses, Xyz point,
                         std::optional<Xyz> start) {
  const Level& level = world.atlas.level;
  double nearest = length(point - start.value_or(level.spawn));
  const auto measure = [&](std::initializer_list<Xyz> points) {
    for (const Xyz taken : points) nearest = std::min(nearest, length(point - taken));
  };
  measure({level.spawn, level.temple.lock, level.temple.piece});
  for (const Course& course : courses) measure({course.start, course.goal, course.board});
  return nearest;
}

bool is_bearing(Bearing way) {
  return std::abs(flat_length(way * 1) - 1) < 1e-6;
}

}  // namespace

Placing check_place(const World& world, std::span<const Course> courses, Marker marker,
                    std::optional<Xyz> start) {
  const auto overlaps = [&](Xyz foot) {
    return world.shut.blocks(foot, marker_radius, marker_height);
  };
  const double room = start ? room_behind_goal : warp_behind;
  if (overlaps(marker.at)) return {Snag::overlapping};
  if (!has_room_behind(world, marker, room)) return {Snag::no_room_behind};
  const std::optional<Xyz> landing = ground_under(world, marker.at);
  if (!landing) return {Snag::over_water};
  const double clearance = distance_to_taken(world, courses, *landing, start);
  if (clearance < challenge_radius) return {Snag::over_challenge};
  const Marker landed{*landing, marker.forward};
  if (overlaps(*landing)) return {Snag::overlapping};
  if (!has_room_behind(world, landed, room) || (!start && !warp_for(world, landed))) {
    return {Snag::no_room_below};
  }
  if (!is_dry_around(world, *landing)) return {Snag::near_water};
  if (clearance < neighbour_radius) return {Snag::near_challenge};
  return {std::nullopt, *landing};
}

Result<Course> make_course(const Content& content, std::span<const Course> others, const Plan& plan,
                           Random& random) {
  const World& world = *content.world;
  std::vector<Course> courses = content.courses;
  courses.insert(courses.end(), others.begin(), others.end());
  const auto rests = [&](Marker marker, std::optional<Xyz> start) {
    if (!is_bearing(marker.forward)) return false;
    const Placing placing = check_place(world, courses, marker, start);
    return !placing.snag && placing.landing == marker.at;
  };
  const Marker start{plan.start, plan.forward};
  if (!rests(start, std::nullopt) || !rests({plan.goal, plan.approach}, plan.start)) {
    return refuse(Cause::illegal_move, "The start or the goal cannot stand there.");
  }
  // The leaderboard stands beside the run-up if it can, and else in the middle of it.
  const Xyz run_up = plan.start - plan.forward * 2;
  const Xyz beside = run_up + right_of(plan.forward) * 2.6;
  const std::optional<Xyz> board = ground_beside(world, beside);
  Course course{.start = plan.start,
                .forward = plan.forward,
                .goal = plan.goal,
                .warp = *warp_for(world, start),
                .board = board && !world.shut.blocks(*board, 0.5, 2) ? *board : run_up};

  const double par = -std::floor(-length(plan.goal - plan.start) / metres_per_second);
  const int seconds = std::max(1, static_cast<int>(par));
  std::vector<std::string> initials = world.atlas.level.initials;
  random.shuffle(initials);
  for (int place = 0; place < 3; ++place) {
    course.records.push_back({initials[place], (place + 1) * seconds * 1000});
  }
  return course;
}

}  // namespace qi::isles::trials
