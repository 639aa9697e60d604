#pragma once

#include <complex>
#include <string>
#include <string_view>
#include <vector>

// The few marks that drawings are made of, as SVG.
namespace qi::drills {

// Rightwards and upwards, as in a maths book.
using Point = std::complex<double>;

// One step, anticlockwise from the right.
Point towards(double degrees);

// From the pages' palette.
namespace paint {
constexpr std::string_view none = "none";
constexpr std::string_view white = "#fff";
constexpr std::string_view ink = "#22234b";
constexpr std::string_view sky = "#c9f0ff";
constexpr std::string_view sea = "#38c6e8";
constexpr std::string_view sun = "#ffd03b";
constexpr std::string_view coral = "#ff7066";
constexpr std::string_view berry = "#c22553";
}  // namespace paint

// It grows to hold whatever is drawn on it.
class Canvas {
 public:
  void line(Point from, Point to, double width = 3, std::string_view colour = paint::ink);
  void dashes(Point from, Point to);
  void shape(const std::vector<Point>& corners, std::string_view fill);
  void disc(Point centre, double radius, std::string_view fill);
  void sector(Point centre, double radius, double from, double degrees, std::string_view fill);
  // The small square of a right angle, which opens anticlockwise from `from`.
  void right_angle(Point corner, double from);
  void text(Point centre, const std::string& words, double size = 22);
  // Beside a line, on its right as it runs.
  void label(Point from, Point to, const std::string& words);

  [[nodiscard]] std::string svg() const;

 private:
  std::string place(Point point);
  void hold(Point centre, Point reach);

  std::string marks_;
  Point low_{1e9, 1e9};
  Point high_{-1e9, -1e9};
};

}  // namespace qi::drills
