#include "app/cli/simulate_trials.hpp"

#include <print>

#include "app/common/installation.hpp"
#include "formats/content/trials_files.hpp"
#include "formats/json/json.hpp"
#include "isles/trials/attempt.hpp"
#include "os/os.hpp"

namespace qi::app {

Result<> simulate_trials(const TrialsOptions& options) {
  using namespace isles::trials;
  const auto content = formats::load_trials(share_folder() / "content" / "trials");
  if (!content) return pass_on(content);
  const Result<Run> run =
      os::read_file(options.run).and_then(formats::parse_json_file).and_then(formats::decode<Run>);
  if (!run) return pass_on(run);
  const Course* course = find_course(content->courses, run->course);
  if (course == nullptr) return refuse(Cause::not_found, "That run is of no built-in course.");
  const Result<std::optional<Finish>> played = replay(*content->world, *course, *run);
  if (!played) return pass_on(played);

  const std::optional<Finish>& finish = *played;
  if (options.json) {
    const formats::Json time = finish ? formats::Json(finish->ms) : formats::Json();
    std::println("{}", formats::print_json({{"finished", finish.has_value()}, {"time_ms", time}}));
  } else if (finish) {
    std::println("Finished in {} ms.", finish->ms);
  } else {
    std::println("The run stops short of the goal.");
  }
  return {};
}

}  // namespace qi::app
