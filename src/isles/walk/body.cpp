#include "isles/walk/body.hpp"

#include <algorithm>

#include "isles/isle.hpp"
#include "isles/walk/collision.hpp"

namespace qi::isles::walk {
namespace {

constexpr double tick = 1.0 / ticks_per_second;
constexpr double wading_depth = 0.4;
// Ground counts as safe this far from its edge, so that nobody is put back on the brink.
constexpr double safe_margin = 1;
constexpr double pole_ahead = 1.6;
// The share of a run-up that carries on forwards while the rest is turned into height.
constexpr double vault_carry = 0.6;

double speed_to_rise(double height, const WalkTuning& tuning) {
  return std::sqrt(2 * tuning.gravity * height);
}

void note_presses(Body& body, WalkInput input, const WalkTuning& tuning) {
  const auto wanted = [&](bool pressed, int left) {
    return pressed ? tuning.buffer_ticks : std::max(0, left - 1);
  };
  body.jump_wanted = wanted(input.jump && !body.held.jump, body.jump_wanted);
  body.vault_wanted = wanted(input.vault && !body.held.vault, body.vault_wanted);
  body.held = input;
}

double fastest_now(const Body& body, const WalkTuning& tuning) {
  if (body.gait == Gait::gliding) return tuning.glide_speed;
  const double built =
      body.gait == Gait::afoot ? flat_length(body.velocity) + tuning.build_up * tick : body.run_up;
  return std::clamp(built, tuning.jog_speed, tuning.top_speed);
}

void steer(Body& body, const WalkTuning& tuning) {
  const Xyz stick = Xyz{1.0 * body.held.x, 0, 1.0 * body.held.z} * (1.0 / full_stick);
  const double push = flat_length(stick);
  Xyz wanted;
  if (push > 0) {
    body.facing = {stick.x / push, stick.z / push};
    wanted = body.facing * std::min(push * tuning.glide_speed, fastest_now(body, tuning));
  }
  const Xyz change = wanted - Xyz{body.velocity.x, 0, body.velocity.z};
  const double most = (body.gait == Gait::afoot ? tuning.grip : tuning.air_grip) * tick;
  body.velocity = body.velocity + change * (most / std::max(most, flat_length(change)));
}

// The staff pushes evenly for the whole swing, and the flight that follows does the rest.
void plant(Body& body, const WalkTuning& tuning, Knacks knacks) {
  const double pace = std::min(1.0, body.run_up / tuning.top_speed);
  const double share = tuning.standing_vault + (1 - tuning.standing_vault) * pace * pace;
  const double half_swing = tuning.gravity * tuning.vault_ticks * tick / 2;
  const double height = knacks.vault_height * share;
  body.launch = std::sqrt(half_swing * half_swing + 2 * tuning.gravity * height) - half_swing;
  body.pole = body.at + body.facing * (pole_ahead * pace);
  body.velocity = {body.velocity.x * vault_carry, 0, body.velocity.z * vault_carry};
  body.vault_left = tuning.vault_ticks;
  body.gait = Gait::vaulting;
}

void take_off(Body& body, const WalkTuning& tuning, Knacks knacks) {
  if (body.gait != Gait::afoot && body.coyote == 0) return;
  if (body.vault_wanted > 0 && knacks.vault_height > 0) {
    plant(body, tuning, knacks);
  } else if (body.jump_wanted > 0) {
    body.velocity.y = speed_to_rise(tuning.jump_height, tuning);
    body.gait = Gait::airborne;
    body.jumping = true;
  } else {
    return;
  }
  body.coyote = body.jump_wanted = body.vault_wanted = 0;
}

void swing(Body& body, const WalkTuning& tuning) {
  body.velocity.y += body.launch / tuning.vault_ticks;
  if (--body.vault_left == 0) body.gait = Gait::airborne;
}

// A press just before landing is meant as a jump, and must not open the parasol.
bool awaits_jump(const Body& body, const Terrain& terrain, const WalkTuning& tuning) {
  if (body.jump_wanted == 0 || body.gait == Gait::gliding) return false;
  const Solid* floor = terrain.floor_under(body.at, tuning.radius);
  return floor != nullptr && body.at.y + body.velocity.y * body.jump_wanted * tick < floor->top;
}

void fly(Body& body, const Terrain& terrain, const WalkTuning& tuning, Knacks knacks) {
  if (body.jumping && !body.held.jump) {
    body.jumping = false;
    if (body.velocity.y > 0) body.velocity.y /= tuning.early_release;
  }
  const bool glides = body.held.jump && !body.jumping && body.velocity.y <= 0 &&
                      body.glided < knacks.glide_ticks && !awaits_jump(body, terrain, tuning);
  body.gait = glides ? Gait::gliding : Gait::airborne;
  body.glided += glides ? 1 : 0;
  body.coyote = std::max(0, body.coyote - 1);
  const double limit = glides ? tuning.glide_fall : tuning.fall_speed;
  body.velocity.y = std::max(-limit, body.velocity.y - tuning.gravity * tick);
}

void land(Body& body, const Solid& floor, const WalkTuning& tuning) {
  body.gait = floor.spring ? Gait::airborne : Gait::afoot;
  body.velocity.y = speed_to_rise(floor.spring.value_or(0), tuning);
  body.glided = body.coyote = 0;
  body.jumping = false;
  if (!floor.spring && gap_to(floor, body.at).metres <= -safe_margin) body.safe = body.at;
}

void move(Body& body, double rising_before, const Terrain& terrain, const WalkTuning& tuning) {
  const bool afoot = body.gait == Gait::afoot;
  const double grace = body.velocity.y <= 0 ? tuning.ledge_grace : 0;
  move_across(body, terrain, tuning, afoot ? tuning.step_height : grace);
  const double rise = (rising_before + body.velocity.y) / 2 * tick;
  const Solid* floor = move_upright(body, rise, terrain, tuning, afoot ? tuning.step_height : 0);
  if (body.at.y < terrain.water() - wading_depth) {
    body.gait = Gait::sinking;
    body.velocity = {};
  } else if (floor != nullptr) {
    land(body, *floor, tuning);
  } else if (afoot) {
    body.gait = Gait::airborne;
    body.coyote = tuning.coyote_ticks;
  }
}

}  // namespace

Body standing_at(Xyz feet, Bearing facing) {
  return {.at = feet, .facing = facing, .safe = feet, .pole = feet};
}

void step(Body& body, WalkInput input, const Terrain& terrain, const WalkTuning& tuning,
          Knacks knacks) {
  const double fade = 1.0 / tuning.fade_ticks;
  if (body.gait == Gait::sinking) {
    if (body.veil >= 1) body = standing_at(body.safe, body.facing);
    body.veil = body.gait == Gait::sinking ? std::min(1.0, body.veil + fade) : 1;
    return;
  }
  body.veil = std::max(0.0, body.veil - fade);
  // Nobody runs on before they can see where they are.
  note_presses(body, body.veil > 0.3 ? WalkInput{} : input, tuning);
  if (body.gait != Gait::vaulting) {
    steer(body, tuning);
    take_off(body, tuning, knacks);
  }
  const double rising_before = body.velocity.y;
  if (body.gait == Gait::vaulting) {
    swing(body, tuning);
  } else if (body.gait != Gait::afoot) {
    fly(body, terrain, tuning, knacks);
  }
  move(body, rising_before, terrain, tuning);
  body.run_up = std::max(flat_length(body.velocity), body.run_up - tuning.run_up_fade * tick);
}

}  // namespace qi::isles::walk
