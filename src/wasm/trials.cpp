#include <optional>

#include "isles/fingerprint.hpp"
#include "isles/trials/calls.hpp"
#include "wasm/bridge.hpp"

// What the page may ask of Trial Islands. web/src/isles/trials/calls.ts is the other half.
namespace {

using namespace qi::isles;
using namespace qi::isles::trials;

std::optional<Visit> visit;

void trials_open(const Landfall& landfall) {
  visit.emplace(assemble(landfall.atlas), landfall.race);
}

void trials_learn(const Kept& kept) {
  visit->learn(kept.courses, kept.finds);
}

TrialView trials_step(const Strides& strides) {
  for (int tick = 0; tick < strides.ticks; ++tick) visit->step(strides.input);
  return visit->view();
}

void trials_act() {
  visit->act();
}

void trials_back_out() {
  visit->back_out();
}

void trials_make() {
  visit->begin_making();
}

Energy trials_pipes(const std::vector<int>& turns) {
  return visit->try_pipes(turns);
}

Run trials_run() {
  return visit->finished_run();
}

double trials_sight(const SightLine& line) {
  const World& world = *visit->content().world;
  return world.terrain(visit->gear()).clear_share(line.from, line.to, line.margin);
}

double trials_ground(walk::Xyz point) {
  const walk::Terrain& terrain = visit->content().world->open;
  const walk::Solid* floor = terrain.floor_under(point, 0.3);
  return floor != nullptr ? floor->top : terrain.water();
}

std::string trials_fingerprint() {
  return fingerprint(visit->view());
}

}  // namespace

QI_EXPORT(trials_open)
QI_EXPORT(trials_learn)
QI_EXPORT(trials_step)
QI_EXPORT(trials_act)
QI_EXPORT(trials_back_out)
QI_EXPORT(trials_make)
QI_EXPORT(trials_pipes)
QI_EXPORT(trials_run)
QI_EXPORT(trials_sight)
QI_EXPORT(trials_ground)
QI_EXPORT(trials_fingerprint)
