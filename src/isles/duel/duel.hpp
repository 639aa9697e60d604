#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

// Spell Duel: two mages throw spells at one wall of cubes. It is all whole numbers. A place on the
// wall is in hundredths of a cube, from its bottom left corner.
namespace qi::isles::duel {

BOOST_DEFINE_ENUM_CLASS(Element, fire, frost, arcane)

constexpr int side = 4;
constexpr int cube_count = side * side;
constexpr int cube_size = 100;

// The cubes that a mage must burst for each ultimate.
struct Costs {
  int fire = 0;
  int frost = 0;
  int arcane = 0;
};

struct Rules {
  int seconds = 0;
  int countdown_ticks = 0;
  int flight_ticks = 0;
  int cooldown_ticks = 0;
  int fall_pull = 0;  // How much faster a cube falls at each tick.
  int cube_points = 0;
  Costs costs;
  int slow_percent = 0;  // Of its speed, that a slowed spell keeps.
  int slow_ticks = 0;
  int steal_percent = 0;
  int steal_ticks = 0;
  int head_start_percent = 0;  // Of the ultimate, for the greatest advantage.
};

struct Cube {
  int id = 0;
  Element element = Element::fire;
  int lift = 0;  // How far above its place it still is.
  int speed = 0;
};

// A mage's order to throw a spell at a tick. Serials count up from 1.
struct Cast {
  int serial = 0;
  int tick = 0;
  Element element = Element::fire;
  int x = 0;
  int y = 0;
};

struct Bolt {
  int mage = 0;
  Cast cast;
  int flown = 0;  // In hundredths of a tick at full speed.
  bool great = false;
};

struct Mage {
  Element calling = Element::fire;
  int points = 0;
  int charge = 0;  // Once it reaches `cost`, the next spell brings the ultimate with it.
  int cost = 0;
  int ready_at = 0;
  int power_until = 0;  // Of a frost or arcane ultimate.
};

// The tick is negative during the countdown.
struct Duel {
  int seed = 0;
  int tick = 0;
  int ends_at = 0;
  int cubes_made = 0;
  std::vector<Cube> cubes;  // Column by column from the left, each from the bottom.
  std::vector<Bolt> bolts;
  std::vector<Mage> mages;

  // Spells that are in the air at the end still land.
  [[nodiscard]] bool is_over() const { return tick >= ends_at && bolts.empty(); }
};

// A spell has arrived. With no cubes burst, it fizzled.
struct Impact {
  Bolt bolt;
  std::vector<int> places;
  std::vector<Element> burst;
  int points = 0;  // What its mage gained.
  int stolen = 0;  // What the other did.
};

// `edge` is the advantage bought by right answers, from 0 to 100.
struct Entrant {
  Element calling = Element::fire;
  int edge = 0;
};

Duel open(const Rules& rules, int seed, int ticks, Entrant first, Entrant second);

// The place of the cube that is at this spot now. There is none in the gap under a falling one.
std::optional<int> cube_at(const Duel& duel, int x, int y);

// The places of a cube and of all of its kind that are joined to it, nearest first.
std::vector<int> chain_at(const Duel& duel, int place);

// Whether that mage's frost or arcane ultimate is at work.
bool has_power(const Duel& duel, int mage, Element calling);

bool may_cast(const Duel& duel, int mage);

// Does nothing, and returns false, unless the mage may cast.
bool cast(Duel& duel, const Rules& rules, int mage, Cast spell);

std::vector<Impact> step(Duel& duel, const Rules& rules);

}  // namespace qi::isles::duel
