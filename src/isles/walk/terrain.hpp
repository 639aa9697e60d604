#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "isles/walk/space.hpp"

namespace qi::isles::walk {

// An upright box whose sides follow the axes or, without a depth, a disc `width` across.
struct Solid {
  std::string look;  // For the renderer alone.
  double x = 0;      // Its middle, from above.
  double z = 0;
  double bottom = 0;
  double top = 0;
  double width = 0;              // Along x.
  std::optional<double> depth;   // Along z.
  std::optional<double> spring;  // How high it throws whoever lands on it.
};

// From above: how far a point is outside a solid (negative inside), and the way out.
struct Gap {
  double metres = 0;
  Bearing out;
};
Gap gap_to(const Solid& solid, Xyz point);

// Everything that can be stood on or walked into, in a sea whose surface is at `water`.
class Terrain {
 public:
  // The widest radius that the queries below may be given.
  static constexpr double reach = 1.5;

  Terrain() = default;
  Terrain(std::vector<Solid> solids, double water);

  [[nodiscard]] const std::vector<Solid>& solids() const { return solids_; }
  [[nodiscard]] double water() const { return water_; }

  // The positions in solids() of all within `reach` of a point, from above, and of some others.
  [[nodiscard]] std::span<const int> near(Xyz point) const;

  // Whether an upright cylinder that stands on `foot` is partly inside a solid.
  [[nodiscard]] bool blocks(Xyz foot, double radius, double height) const;

  // The highest solid under a circle whose top is no higher than the circle, or null.
  [[nodiscard]] const Solid* floor_under(Xyz point, double radius) const;

  // The share of a line, from 0 to 1, that stays `margin` clear of every solid. It is what keeps a
  // camera out of walls, so it passes poles and trunks less than a metre thick.
  [[nodiscard]] double clear_share(Xyz from, Xyz to, double margin) const;

 private:
  std::vector<Solid> solids_;
  double water_ = 0;
  std::vector<std::vector<int>> cells_;
};

}  // namespace qi::isles::walk
