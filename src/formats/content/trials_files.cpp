#include "formats/content/trials_files.hpp"

#include <algorithm>
#include <format>

#include "formats/disk/load.hpp"
#include "formats/json/json.hpp"
#include "isles/trials/world.hpp"

namespace qi::formats {
namespace {

using namespace isles::trials;

Result<Atlas> load_atlas(const std::filesystem::path& folder) {
  const Result<Level> level = load<Level>(folder / "level.json");
  if (!level) return pass_on(level);
  const auto movement = load<isles::walk::WalkTuning>(folder / "movement.json");
  if (!movement) return pass_on(movement);
  Atlas atlas{*level, *movement};
  for (const std::string& name : level->islands) {
    Result<Island> island = load<Island>(folder / "islands" / (name + ".json"));
    if (!island) return pass_on(island);
    atlas.islands.push_back(std::move(*island));
  }
  return atlas;
}

// What the rules take for granted.
std::optional<std::string> fault_in(const isles::trials::Content& content) {
  const Level& level = content.world->atlas.level;
  if (level.races.empty()) return "it names no race";
  if (level.initials.size() < 3) return "it needs three initials or more";
  if (level.temple.pipework.columns < 1) return "its pipes need a column or more";
  for (const std::string& id : level.races) {
    if (find_course(content.courses, id) == nullptr) return "no island has the course " + id;
  }
  for (const Course& course : content.courses) {
    if (course.records.size() != 3 || !std::ranges::is_sorted(course.records, {}, &Best::ms) ||
        course.records.front().ms < 1) {
      return std::format("the course {} needs three records, best first", course.id);
    }
  }
  return std::nullopt;
}

}  // namespace

Result<isles::trials::Content> load_trials(const std::filesystem::path& folder) {
  Result<isles::trials::Content> content = load_atlas(folder).transform(assemble);
  if (!content) return content;
  if (const std::optional<std::string> fault = fault_in(*content)) {
    return refuse(Cause::malformed, "{}: {}.", (folder / "level.json").string(), *fault);
  }
  // Editing an island leaves the runs out of date. It is then played without their ghosts.
  for (const Course& course : content->courses) {
    const Result<Finish> finish =
        load<Run>(folder / "runs" / (course.id + ".json")).and_then([&](const Run& run) {
          return check_run(*content, course, run, run.gear);
        });
    if (finish) content->ghosts[course.id] = finish->ghost;
  }
  return content;
}

}  // namespace qi::formats
