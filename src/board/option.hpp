#pragma once

#include <boost/describe/enum.hpp>
#include <variant>

#include "board/board.hpp"
#include "board/buff.hpp"

namespace qi::board {

// A token on the board. Crews count from 0, and in Co-op the boss comes after the last of them.
enum class PieceId : int {};

BOOST_DEFINE_ENUM_CLASS(Stance, defend, evade)

// What the game can ask of a crew.
BOOST_DEFINE_ENUM_CLASS(Prompt, roll, way, stop, attack, stance, upgrade)

struct Roll {
  bool operator==(const Roll&) const = default;
};
struct Go {
  Direction direction = Direction::north;
  TileId to{};
  bool operator==(const Go&) const = default;
};
struct WalkOn {
  bool operator==(const WalkOn&) const = default;
};
struct StopHome {
  bool operator==(const StopHome&) const = default;
};
struct Fight {
  PieceId target{};
  bool operator==(const Fight&) const = default;
};
struct Heal {
  PieceId target{};
  bool operator==(const Heal&) const = default;
};
struct Brace {
  Stance stance = Stance::defend;
  bool operator==(const Brace&) const = default;
};
struct Upgrade {
  BuffKind stat = BuffKind::attack;
  bool operator==(const Upgrade&) const = default;
};

// One thing that a crew may choose when it is asked.
using Option = std::variant<Roll, Go, WalkOn, StopHome, Fight, Heal, Brace, Upgrade>;

}  // namespace qi::board
