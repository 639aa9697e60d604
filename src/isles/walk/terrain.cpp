#include "isles/walk/terrain.hpp"

#include <algorithm>
#include <utility>

namespace qi::isles::walk {
namespace {

// Solids are filed in a grid that wraps round, so a world may be of any size.
constexpr double cell_size = 8;
constexpr int cells_across = 32;
// Things that only touch are not inside each other, however the last digit was rounded.
constexpr double skin = 1e-6;

int cell_at(double metres) {
  return static_cast<int>(std::floor(std::clamp(metres, -1e6, 1e6) / cell_size));
}

std::size_t slot_of(int column, int row) {
  const int slot = (column & (cells_across - 1)) + cells_across * (row & (cells_across - 1));
  return static_cast<std::size_t>(slot);
}

Gap gap_outside(double x, double z, double radius) {
  const double distance = std::sqrt(x * x + z * z);
  if (distance == 0) return {-radius, {}};
  return {distance - radius, {x / distance, z / distance}};
}

// The part of a line that is inside a shape, in shares of the line.
struct Stretch {
  double enters = -1;
  double leaves = 1;

  void keep(double from, double to) {
    enters = std::max(enters, std::min(from, to));
    leaves = std::min(leaves, std::max(from, to));
  }
  void keep_between(double start, double change, double low, double high) {
    if (change != 0) {
      keep((low - start) / change, (high - start) / change);
    } else if (start < low || start > high) {
      leaves = -1;
    }
  }
  void keep_within(Xyz start, Xyz change, double radius) {
    const double a = change.x * change.x + change.z * change.z + skin * skin;
    const double b = start.x * change.x + start.z * change.z;
    const double square = b * b - a * (start.x * start.x + start.z * start.z - radius * radius);
    if (square < 0) {
      leaves = -1;
    } else {
      keep((-b - std::sqrt(square)) / a, (-b + std::sqrt(square)) / a);
    }
  }
};

double share_before(const Solid& solid, Xyz from, Xyz change, double margin) {
  const Xyz start = from - Xyz{solid.x, 0, solid.z};
  const double half = solid.width / 2 + margin;
  Stretch inside;
  inside.keep_between(start.y, change.y, solid.bottom - margin, solid.top + margin);
  if (solid.depth) {
    inside.keep_between(start.x, change.x, -half, half);
    inside.keep_between(start.z, change.z, -*solid.depth / 2 - margin, *solid.depth / 2 + margin);
  } else {
    inside.keep_within(start, change, half);
  }
  if (inside.enters >= inside.leaves || inside.leaves <= 0) return 1;
  if (inside.enters >= 0) return inside.enters;
  // A line that begins within the margin may still lead away from the solid.
  return margin > 0 ? share_before(solid, from, change, 0) : 0;
}

}  // namespace

Gap gap_to(const Solid& solid, Xyz point) {
  const double x = point.x - solid.x;
  const double z = point.z - solid.z;
  if (!solid.depth) return gap_outside(x, z, solid.width / 2);
  const double past_x = std::abs(x) - solid.width / 2;
  const double past_z = std::abs(z) - *solid.depth / 2;
  const double side_x = x < 0 ? -1 : 1;
  const double side_z = z < 0 ? -1 : 1;
  if (past_x > 0 && past_z > 0) return gap_outside(past_x * side_x, past_z * side_z, 0);
  return past_x > past_z ? Gap{past_x, {side_x, 0}} : Gap{past_z, {0, side_z}};
}

Terrain::Terrain(std::vector<Solid> solids, double water)
    : solids_(std::move(solids)), water_(water), cells_(std::size_t{cells_across} * cells_across) {
  for (int position = 0; const Solid& solid : solids_) {
    const double half_x = solid.width / 2 + reach;
    const double half_z = solid.depth.value_or(solid.width) / 2 + reach;
    const int left = cell_at(solid.x - half_x);
    const int near_row = cell_at(solid.z - half_z);
    const int right = std::min(cell_at(solid.x + half_x), left + cells_across - 1);
    const int far_row = std::min(cell_at(solid.z + half_z), near_row + cells_across - 1);
    for (int row = near_row; row <= far_row; ++row) {
      for (int column = left; column <= right; ++column) {
        cells_[slot_of(column, row)].push_back(position);
      }
    }
    ++position;
  }
}

std::span<const int> Terrain::near(Xyz point) const {
  if (cells_.empty()) return {};
  return cells_[slot_of(cell_at(point.x), cell_at(point.z))];
}

bool Terrain::blocks(Xyz foot, double radius, double height) const {
  return std::ranges::any_of(near(foot), [&](int position) {
    const Solid& solid = solids_[position];
    return solid.top > foot.y + skin && solid.bottom < foot.y + height - skin &&
           gap_to(solid, foot).metres < radius - skin;
  });
}

const Solid* Terrain::floor_under(Xyz point, double radius) const {
  const Solid* floor = nullptr;
  for (const int position : near(point)) {
    const Solid& solid = solids_[position];
    if (solid.top > point.y + skin || (floor != nullptr && solid.top <= floor->top)) continue;
    if (gap_to(solid, point).metres < radius - skin) floor = &solid;
  }
  return floor;
}

double Terrain::clear_share(Xyz from, Xyz to, double margin) const {
  double share = 1;
  for (const Solid& solid : solids_) {
    if (std::max(solid.width, solid.depth.value_or(0)) < 1) continue;
    share = std::min(share, share_before(solid, from, to - from, margin));
  }
  return share;
}

}  // namespace qi::isles::walk
