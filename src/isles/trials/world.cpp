#include "isles/trials/world.hpp"

#include <algorithm>
#include <utility>

#include "isles/fingerprint.hpp"

namespace qi::isles::trials {

void World::step(walk::Body& body, walk::WalkInput input, Gear gear) const {
  const double height = gear.mended ? rules().mended_height : rules().vault_height;
  walk::step(body, input, terrain(gear), atlas.movement, {gear.glide_ticks, height});
}

bool World::touches(const walk::Body& body, walk::Xyz thing) const {
  return length(body.at - above(thing, 0.4)) < rules().pickup_radius;
}

Content assemble(Atlas atlas) {
  Content content;
  std::vector<walk::Solid> solids;
  for (const Island& island : atlas.islands) {
    for (const walk::Solid& solid : island.solids) solids.push_back(solid);
    for (const Course& course : island.courses) content.courses.push_back(course);
    for (const Treasure& treasure : island.treasures) content.treasures.push_back(treasure);
  }
  const Level& level = atlas.level;
  World world{.open = walk::Terrain(solids, level.water)};
  solids.push_back(level.temple.door);
  world.version = fingerprint(solids, level.water, atlas.movement, level.rules);
  world.shut = walk::Terrain(std::move(solids), level.water);
  world.atlas = std::move(atlas);
  content.world = std::make_shared<const World>(std::move(world));
  return content;
}

const Course* find_course(std::span<const Course> courses, const std::string& id) {
  const auto found = std::ranges::find(courses, id, &Course::id);
  return found == courses.end() ? nullptr : &*found;
}

Gear free_gear(const Content& content, bool door, bool mended) {
  return {door, mended, content.world->rules().free_glide_ticks};
}

Gear race_gear(const Content& content, int edge) {
  const TrialRules& rules = content.world->rules();
  const int for_sale = rules.most_race_glide_ticks - rules.least_race_glide_ticks;
  return {.glide_ticks = rules.least_race_glide_ticks + for_sale * std::clamp(edge, 0, 100) / 100};
}

const Course& race_course(const Content& content, int seed) {
  const std::vector<std::string>& races = content.world->atlas.level.races;
  return *find_course(content.courses, races[static_cast<unsigned>(seed) % races.size()]);
}

// Any finish is worth something, and matching the best set record is worth it all.
int race_percent(const Course& course, int ms) {
  constexpr int for_finishing = 40;
  const int best = course.records.front().ms;
  return for_finishing + (100 - for_finishing) * best / std::max(best, ms);
}

bool opens_door(const Content& content, std::span<const int> pipes) {
  return flow(content.world->atlas.level.temple.pipework, pipes).at_door;
}

}  // namespace qi::isles::trials
