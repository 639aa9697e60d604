#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "quiz/question.hpp"

// A drawing is a question's picture that is never stored: its id says all that is in it, and the
// server draws it on request. Sets and games hold those ids, so a figure's number and the meaning
// of its values never change.
namespace qi::drills {

// Lengths are in centimetres, and angles in degrees.
enum class Figure {
  clock,            // Hour, minute.
  bars,             // Shaded parts and parts in all, for one bar or two.
  pie,              // Shaded parts, parts in all.
  number_line,      // Start, step, steps, the step marked, decimal places, 1 for a decimal comma.
  rectangle,        // Width, height, 1 for squares in place of lengths.
  triangle,         // Base, height, how far along the apex is, the right side, 1 to show all sides.
  parallelogram,    // Base, height, lean, the slanting side, 1 to leave the height out.
  trapezium,        // Base, height, lean, the slanting side, top, 1 to leave the height out.
  l_shape,          // Width, height, and those of the corner that is cut out.
  circle,           // Radius, 1 to show the diameter.
  right_triangle,   // Base, height, hypotenuse, and which of them is unknown, from 0.
  angle,            // Its size, and how far it is turned.
  angles_at_point,  // 180 or 360, and up to three known angles. The rest is unknown.
  triangle_angles,  // The two at the base, and 1 if they are equal and only the apex is known.
  polygon,          // The sides of a regular one.
};

// Each is from -1000 to 3000.
using Values = std::array<int, 7>;

struct Drawing {
  Figure figure = Figure::clock;
  Values values{};
};

// The id looks like any other picture's, so a pupil cannot read the answer from its address.
quiz::Illustration drawn(Figure figure, const Values& values, std::string alt);

// None, if it is the id of an ordinary picture.
std::optional<Drawing> drawing_of(std::string_view id);

std::string svg_of(const Drawing& drawing);

}  // namespace qi::drills
