#include "isles/duel/prediction.hpp"
#include "isles/duel/sight.hpp"
#include "isles/fingerprint.hpp"
#include "wasm/bridge.hpp"

namespace {

using namespace qi::isles::duel;

std::optional<Prediction> prediction;
int own_side = 0;

void duel_confirm(Truth truth) {
  own_side = truth.side;
  if (truth.rules) {
    prediction.emplace(*truth.rules, std::move(truth.duel), truth.side, truth.confirmed);
  } else {
    prediction->confirm(std::move(truth.duel), truth.confirmed);
  }
}

std::optional<Cast> duel_cast(Aim aim) {
  return prediction->cast(aim.element, aim.x, aim.y);
}

Sight duel_look(Glance glance) {
  Sight sight{.impacts = prediction->advance(glance.tick)};
  const Duel& duel = sight.duel = prediction->duel();
  sight.target = cube_at(duel, glance.aim.x, glance.aim.y);
  if (sight.target && duel.cubes[*sight.target].element == glance.aim.element) {
    sight.chain = chain_at(duel, *sight.target);
  }
  sight.ready = may_cast(duel, own_side);
  return sight;
}

std::string duel_fingerprint() {
  return qi::isles::fingerprint(prediction->duel());
}

}  // namespace

QI_EXPORT(duel_confirm)
QI_EXPORT(duel_cast)
QI_EXPORT(duel_look)
QI_EXPORT(duel_fingerprint)
