#include "drills/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>

#include "core/text.hpp"

namespace qi::drills {
namespace {

constexpr double margin = 8;

// Half of the width and the height, whichever font the device has.
Point reach_of(const std::string& words, double size) {
  return {0.32 * size * static_cast<double>(length(words)), size / 2};
}

}  // namespace

Point towards(double degrees) {
  return std::polar(1.0, degrees * std::numbers::pi / 180);
}

void Canvas::hold(Point centre, Point reach) {
  const Point least = centre - reach;
  const Point most = centre + reach;
  low_ = {std::min(low_.real(), least.real()), std::min(low_.imag(), least.imag())};
  high_ = {std::max(high_.real(), most.real()), std::max(high_.imag(), most.imag())};
}

std::string Canvas::place(Point point) {
  hold(point, {});
  return std::format("{:.1f},{:.1f}", point.real(), -point.imag());
}

void Canvas::line(Point from, Point to, double width, std::string_view colour) {
  marks_ += std::format(R"(<path d="M{} L{}" stroke="{}" stroke-width="{}"/>)", place(from),
                        place(to), colour, width);
}

void Canvas::dashes(Point from, Point to) {
  marks_ += std::format(R"(<path d="M{} L{}" stroke-width="2" stroke-dasharray="4 6"/>)",
                        place(from), place(to));
}

void Canvas::shape(const std::vector<Point>& corners, std::string_view fill) {
  std::string points;
  for (const Point corner : corners) points += (points.empty() ? "" : " ") + place(corner);
  marks_ += std::format(R"(<polygon points="{}" fill="{}"/>)", points, fill);
}

void Canvas::disc(Point centre, double radius, std::string_view fill) {
  hold(centre, {radius, radius});
  marks_ += std::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}"/>)", centre.real(),
                        -centre.imag(), radius, fill);
}

void Canvas::sector(Point centre, double radius, double from, double degrees,
                    std::string_view fill) {
  for (int eighth = 1; eighth < 8; ++eighth)
    hold(centre + (radius * towards(from + (degrees * eighth / 8))), {});
  marks_ +=
      std::format(R"(<path d="M{0} L{1} A{2},{2} 0 {3} 0 {4} Z" fill="{5}" stroke-width="2"/>)",
                  place(centre), place(centre + (radius * towards(from))), radius,
                  degrees > 180 ? 1 : 0, place(centre + (radius * towards(from + degrees))), fill);
}

void Canvas::right_angle(Point corner, double from) {
  const Point along = 14.0 * towards(from);
  const Point up = 14.0 * towards(from + 90);
  line(corner + along, corner + along + up, 2);
  line(corner + along + up, corner + up, 2);
}

void Canvas::text(Point centre, const std::string& words, double size) {
  hold(centre, reach_of(words, size));
  marks_ += std::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" stroke="none">{}</text>)",
                        centre.real(), (0.35 * size) - centre.imag(), size, words);
}

void Canvas::label(Point from, Point to, const std::string& words) {
  const Point out = (to - from) / std::abs(to - from) * Point{0, -1};
  const Point reach = reach_of(words, 22);
  const double clear =
      6 + std::abs(out.real() * reach.real()) + std::abs(out.imag() * reach.imag());
  text(((from + to) / 2.0) + (out * clear), words);
}

// It has a size, twice that of its marks, for a page that gives it none.
std::string Canvas::svg() const {
  const Point size = high_ - low_ + Point{2 * margin, 2 * margin};
  return std::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}" )"
      R"(width="{4:.0f}" height="{5:.0f}" fill="{6}" stroke="{6}" stroke-width="3" )"
      R"(stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="700" )"
      R"(font-family="Arial,Helvetica,sans-serif">{7}</svg>)",
      low_.real() - margin, -high_.imag() - margin, size.real(), size.imag(), 2 * size.real(),
      2 * size.imag(), paint::ink, marks_);
}

}  // namespace qi::drills
