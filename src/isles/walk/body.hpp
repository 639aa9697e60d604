#pragma once

#include <boost/describe/enum.hpp>

#include "isles/walk/terrain.hpp"

namespace qi::isles::walk {

// The feel of moving, in metres and seconds. content/trials/movement.json holds one.
struct WalkTuning {
  double radius = 0;
  double height = 0;
  double step_height = 0;
  double ledge_grace = 0;  // A jump that falls this far short of a ledge still gets onto it.
  double jog_speed = 0;    // Reached almost at once.
  double top_speed = 0;    // Reached after a run-up.
  double grip = 0;
  double build_up = 0;
  double air_grip = 0;
  double gravity = 0;
  double fall_speed = 0;
  double jump_height = 0;
  double early_release = 0;  // Letting go of a jump divides its speed by this.
  int coyote_ticks = 0;      // A jump still works this long after running off an edge.
  int buffer_ticks = 0;      // A press this long before landing still counts.
  double glide_speed = 0;
  double glide_fall = 0;
  int vault_ticks = 0;
  double standing_vault = 0;  // The share of a vault's height that needs no run-up.
  double run_up_fade = 0;     // How fast a run-up is forgotten after meeting a wall.
  int fade_ticks = 0;
};

constexpr int full_stick = 31;

// One tick of input. The stick is in the world's axes, each from -full_stick to full_stick.
struct WalkInput {
  int x = 0;
  int z = 0;
  bool jump = false;  // Pressed again in the air and held, it glides.
  bool vault = false;

  bool operator==(const WalkInput&) const = default;
};

// What a body can do besides running and jumping. By default, nothing.
struct Knacks {
  int glide_ticks = 0;  // In each flight.
  double vault_height = 0;
};

BOOST_DEFINE_ENUM_CLASS(Gait, afoot, airborne, gliding, vaulting, sinking)

// An upright cylinder that is never inside a solid.
struct Body {
  Xyz at;        // Its feet.
  Xyz velocity;  // While it vaults, this is the vault's.
  Bearing facing;
  Gait gait = Gait::afoot;
  double veil = 0;  // How far the view has faded out after a fall into the water, from 0 to 1.
  Xyz safe;         // Where such a fall returns it to.
  Xyz pole;         // Where the staff was last planted.
  double run_up = 0;
  double launch = 0;  // The upward speed that this vault will end with.
  int vault_left = 0;
  int glided = 0;
  int coyote = 0;
  int jump_wanted = 0;
  int vault_wanted = 0;
  bool jumping = false;  // The button has been down since the jump began.
  WalkInput held;
};

Body standing_at(Xyz feet, Bearing facing = {});

// Moves a body on by one tick, of which there are isles::ticks_per_second.
void step(Body& body, WalkInput input, const Terrain& terrain, const WalkTuning& tuning,
          Knacks knacks = {});

}  // namespace qi::isles::walk
