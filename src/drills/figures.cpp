#include <algorithm>
#include <cmath>
#include <format>

#include "drills/canvas.hpp"
#include "drills/drawing.hpp"
#include "drills/maker.hpp"

// Anyone can ask for any values, so each count is bounded and nothing is divided by zero.
namespace qi::drills {
namespace {

Point at(double x, double y) {
  return {x, y};
}

int bounded(int count) {
  return std::clamp(count, 1, 24);
}

void draw_clock(Canvas& canvas, int hour, int minute) {
  canvas.disc({}, 100, paint::sun);
  canvas.disc({}, 92, paint::white);
  for (int mark = 0; mark < 60; ++mark) {
    const Point way = towards(6.0 * mark);
    canvas.line(way * (mark % 5 == 0 ? 83.0 : 86.0), way * 92.0, mark % 5 == 0 ? 2.5 : 1.2);
  }
  canvas.line({}, 82.0 * towards(90 - (6.0 * minute)), 3.5, paint::coral);
  for (int number = 1; number <= 12; ++number)
    canvas.text(69.0 * towards(90 - (30.0 * number)), std::to_string(number), 20);
  canvas.line({}, 46.0 * towards(90 - (30.0 * hour) - (minute / 2.0)), 8);
  canvas.disc({}, 4, paint::ink);
}

void draw_bar(Canvas& canvas, int shaded, int parts, double top) {
  const double width = 300.0 / parts;
  for (int part = 0; part < parts; ++part) {
    const double left = part * width;
    canvas.shape(
        {at(left, top), at(left + width, top), at(left + width, top - 60), at(left, top - 60)},
        part < shaded ? paint::sea : paint::white);
  }
}

void draw_pie(Canvas& canvas, int shaded, int parts) {
  for (int part = 0; part < parts; ++part) {
    canvas.sector({}, 90, 90 - ((part + 1) * 360.0 / parts), 360.0 / parts,
                  part < shaded ? paint::sea : paint::white);
  }
}

void draw_number_line(Canvas& canvas, const Values& values) {
  const auto [start, step, given, mark, places, comma, unused] = values;
  const int steps = bounded(given);
  const Recipe recipe{.language = comma == 1 ? Language::fr : Language::en};
  const Maker writer(all_drills().front(), recipe, 0);
  canvas.line(at(-10, 0), at(310, 0));
  for (int each = 0; each <= steps; ++each) {
    const double x = 300.0 * each / steps;
    const bool is_end = each == 0 || each == steps;
    canvas.line(at(x, is_end ? -14 : -9), at(x, is_end ? 14 : 9));
    const Exact value{start + (each * step), power(10, std::clamp(places, 0, 3))};
    if (is_end) canvas.text(at(x, -32), writer.number(value), 24);
    if (each != mark) continue;
    canvas.line(at(x, 34), at(x, 62), 6, paint::berry);
    canvas.shape({at(x, 16), at(x + 10, 36), at(x - 10, 36)}, paint::berry);
  }
}

std::string centimetres(int length) {
  return std::format("{} cm", length);
}

// Draws a shape to scale, anticlockwise, with each side's length unless that is 0.
double outline(Canvas& canvas, std::vector<Point> corners, const std::vector<int>& lengths) {
  Point size{1, 1};
  for (const Point corner : corners)
    size = {std::max(size.real(), corner.real()), std::max(size.imag(), corner.imag())};
  const double scale = std::min(250 / size.real(), 160 / size.imag());
  for (Point& corner : corners) corner *= scale;
  canvas.shape(corners, paint::sky);
  for (std::size_t side = 0; side < lengths.size(); ++side) {
    if (lengths[side] == 0) continue;
    canvas.label(corners[side], corners[(side + 1) % corners.size()],
                 lengths[side] < 0 ? "?" : centimetres(lengths[side]));
  }
  return scale;
}

// It stands to the left of the shape, where its length has room.
void draw_height(Canvas& canvas, int height, int along, double scale) {
  const Point top = at(-16, height * scale);
  canvas.dashes(top, at(along * scale, height * scale));
  canvas.dashes(top, at(-16, 0));
  canvas.dashes(at(-16, 0), {});
  canvas.right_angle(at(-16, 0), 0);
  canvas.label(top, at(-16, 0), centimetres(height));
}

void draw_rectangle(Canvas& canvas, int width, int height, bool squares) {
  const double scale = outline(canvas, {{}, at(width, 0), at(width, height), at(0, height)},
                               squares ? std::vector<int>{} : std::vector{width, height});
  if (!squares) return canvas.right_angle({}, 0);
  for (int x = 1; x < bounded(width); ++x)
    canvas.line(at(x, 0) * scale, at(x, height) * scale, 1.5);
  for (int y = 1; y < bounded(height); ++y)
    canvas.line(at(0, y) * scale, at(width, y) * scale, 1.5);
}

void draw_slanting(Canvas& canvas, Figure figure, const Values& values) {
  const auto [base, height, lean, side, fifth, sixth, unused] = values;
  const bool sides_only = (figure == Figure::trapezium ? sixth : fifth) == 1;
  double scale = 0;
  if (figure == Figure::triangle) {
    const auto left = static_cast<int>(std::lround(std::hypot(lean, height)));
    scale =
        outline(canvas, {{}, at(base, 0), at(lean, height)}, {base, side, sides_only ? left : 0});
  } else if (figure == Figure::parallelogram) {
    scale =
        outline(canvas, {{}, at(base, 0), at(base + lean, height), at(lean, height)}, {base, side});
  } else {
    scale = outline(canvas, {{}, at(base, 0), at(lean + fifth, height), at(lean, height)},
                    {base, side, fifth, sides_only ? side : 0});
  }
  if (!sides_only) draw_height(canvas, height, lean, scale);
}

void draw_l_shape(Canvas& canvas, int width, int height, int across, int down) {
  outline(canvas,
          {{},
           at(width, 0),
           at(width, height - down),
           at(width - across, height - down),
           at(width - across, height),
           at(0, height)},
          {width, height - down, 0, 0, width - across, height});
}

void draw_circle(Canvas& canvas, int radius, bool diameter) {
  canvas.disc({}, 90, paint::sky);
  canvas.line(at(diameter ? -90 : 0, 0), at(90, 0), 2);
  canvas.disc({}, 2, paint::ink);
  canvas.text(at(diameter ? 0 : 42, 17), centimetres(diameter ? radius * 2 : radius));
}

void draw_right_triangle(Canvas& canvas, int base, int height, int longest, int unknown) {
  outline(canvas, {{}, at(base, 0), at(0, height)},
          {unknown == 0 ? -1 : base, unknown == 2 ? -1 : longest, unknown == 1 ? -1 : height});
  canvas.right_angle({}, 0);
}

// The narrower the angle, the further out its size is written.
void mark_angle(Canvas& canvas, Point corner, double from, int degrees, bool known) {
  canvas.sector(corner, 22, from, degrees, known ? paint::sky : paint::sun);
  const double out = std::clamp(2500.0 / std::max(1, degrees), 46.0, 76.0) - (known ? 0 : 8);
  canvas.text(corner + (out * towards(from + (degrees / 2.0))),
              known ? std::format("{}°", degrees) : "?", 20);
}

void draw_angle(Canvas& canvas, int degrees, int turn) {
  degrees == 90 ? canvas.right_angle({}, turn) : canvas.sector({}, 30, turn, degrees, paint::sun);
  for (const int way : {turn, turn + degrees}) canvas.line({}, 120.0 * towards(way));
}

void draw_angles_at_point(Canvas& canvas, const Values& values) {
  int from = 0;
  for (const int degrees : std::span(values).subspan(1, 3)) {
    if (degrees <= 0) continue;
    mark_angle(canvas, {}, from, degrees, true);
    canvas.line({}, 105.0 * towards(from));
    from += degrees;
  }
  mark_angle(canvas, {}, from, values[0] - from, false);
  for (const int way : {from, values[0]}) canvas.line({}, 105.0 * towards(way));
}

void draw_triangle_angles(Canvas& canvas, int left, int right, bool equal) {
  const int top = std::max(1, 180 - left - right);
  const Point apex = towards(left) * towards(right).imag() / towards(top).imag();
  const double scale = std::min(290.0, 170 / std::max(0.1, apex.imag()));
  canvas.shape({{}, at(scale, 0), apex * scale}, paint::white);
  mark_angle(canvas, {}, 0, left, !equal);
  if (!equal) mark_angle(canvas, at(scale, 0), 180 - right, right, true);
  mark_angle(canvas, apex * scale, 180 + left, top, equal);
  if (!equal) return;
  for (const auto& [foot, way] : {std::pair{0.0, left}, std::pair{scale, 180 - right}}) {
    const Point middle = (at(foot, 0) + (apex * scale)) / 2.0;
    canvas.line(middle + (8.0 * towards(way + 90)), middle - (8.0 * towards(way + 90)));
  }
}

void draw_polygon(Canvas& canvas, int sides) {
  std::vector<Point> corners;
  corners.reserve(sides);
  for (int corner = 0; corner < sides; ++corner)
    corners.push_back(100.0 * towards(270 + ((corner - 0.5) * 360 / sides)));
  canvas.shape(corners, paint::sky);
  mark_angle(canvas, corners.front(), 0, 180 - (360 / sides), false);
}

}  // namespace

std::string svg_of(const Drawing& drawing) {
  const auto [first, second, third, fourth, fifth, sixth, seventh] = drawing.values;
  Canvas canvas;
  switch (drawing.figure) {
    case Figure::clock:
      draw_clock(canvas, first, second);
      break;
    case Figure::bars:
      draw_bar(canvas, first, bounded(second), 0);
      if (fourth > 0) draw_bar(canvas, third, bounded(fourth), -76);
      break;
    case Figure::pie:
      draw_pie(canvas, first, bounded(second));
      break;
    case Figure::number_line:
      draw_number_line(canvas, drawing.values);
      break;
    case Figure::rectangle:
      draw_rectangle(canvas, first, second, third == 1);
      break;
    case Figure::triangle:
    case Figure::parallelogram:
    case Figure::trapezium:
      draw_slanting(canvas, drawing.figure, drawing.values);
      break;
    case Figure::l_shape:
      draw_l_shape(canvas, first, second, third, fourth);
      break;
    case Figure::circle:
      draw_circle(canvas, first, second == 1);
      break;
    case Figure::right_triangle:
      draw_right_triangle(canvas, first, second, third, fourth);
      break;
    case Figure::angle:
      draw_angle(canvas, first, second);
      break;
    case Figure::angles_at_point:
      draw_angles_at_point(canvas, drawing.values);
      break;
    case Figure::triangle_angles:
      draw_triangle_angles(canvas, first, second, third == 1);
      break;
    case Figure::polygon:
      draw_polygon(canvas, bounded(first));
      break;
  }
  return canvas.svg();
}

}  // namespace qi::drills
