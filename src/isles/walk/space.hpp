#pragma once

#include <cmath>

// Walking, for every isle that has an avatar on foot. Lengths are metres, and y is up.
namespace qi::isles::walk {

struct Xyz {
  double x = 0;
  double y = 0;
  double z = 0;

  bool operator==(const Xyz&) const = default;
};

// A direction over the ground, one unit long.
struct Bearing {
  double x = 0;
  double z = -1;

  bool operator==(const Bearing&) const = default;
};

inline Xyz operator+(Xyz a, Xyz b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Xyz operator-(Xyz a, Xyz b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Xyz operator*(Xyz a, double factor) {
  return {a.x * factor, a.y * factor, a.z * factor};
}
inline Xyz operator*(Bearing way, double metres) {
  return {way.x * metres, 0, way.z * metres};
}
inline Xyz above(Xyz point, double metres) {
  return {point.x, point.y + metres, point.z};
}
inline double length(Xyz a) {
  return std::sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
}
// The length as seen from above.
inline double flat_length(Xyz a) {
  return std::sqrt(a.x * a.x + a.z * a.z);
}
// How far `a` goes in a direction.
inline double along(Xyz a, Bearing way) {
  return a.x * way.x + a.z * way.z;
}
inline Bearing right_of(Bearing way) {
  return {-way.z, way.x};
}

}  // namespace qi::isles::walk
