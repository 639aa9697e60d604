#include "isles/fingerprint.hpp"
#include "isles/flood/story.hpp"
#include "isles/flood/view.hpp"
#include "wasm/bridge.hpp"

// web/src/isles/flood/calls.ts lists these for the page.
namespace {

using namespace qi::isles;
using namespace qi::isles::flood;

Shaping shaping;
Story story;

void flood_begin(const ShapingSetup& setup) {
  shaping = begin_shaping(setup.tuning, setup.map, setup.edge);
}
void flood_run_to(int tick) {
  run_to(shaping, tick);
}
DabResult flood_dab(const Dab& made) {
  return dab(shaping, made);
}
ShoreView flood_shore() {
  return view_of(shaping);
}
Forecast flood_forecast() {
  return forecast(shaping);
}
Town flood_town() {
  return town_of(shaping);
}
std::string flood_fingerprint() {
  return fingerprint(shaping);
}

// Returns why the scene is refused, if it is.
std::optional<std::string> flood_enter(const StorySetup& setup) {
  qi::Result<Story> begun = begin_story(setup);
  if (!begun) return begun.error().message.english();
  story = std::move(*begun);
  return std::nullopt;
}
StoryView flood_step(walk::WalkInput input) {
  step(story, input);
  return view_of(story);
}
StoryView flood_press() {
  press(story);
  return view_of(story);
}
double flood_sight(const LineOfSight& line) {
  return story.terrain.clear_share(line.from, line.to, line.margin);
}

}  // namespace

QI_EXPORT(flood_begin)
QI_EXPORT(flood_run_to)
QI_EXPORT(flood_dab)
QI_EXPORT(flood_shore)
QI_EXPORT(flood_forecast)
QI_EXPORT(flood_town)
QI_EXPORT(flood_fingerprint)
QI_EXPORT(flood_enter)
QI_EXPORT(flood_step)
QI_EXPORT(flood_press)
QI_EXPORT(flood_sight)
