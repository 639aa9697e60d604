#pragma once

#include <map>
#include <vector>

#include "sets/pdf/font.hpp"

namespace qi::sets::pdf {

// Places are in points, and up from the foot of the page.
struct Glyph {
  Letters text;
  double left = 0;
  double right = 0;
  double base = 0;
  double size = 0;
  Marks marks = 0;
  const Object* picture = nullptr;  // A picture takes its place among the letters.
};

// Coloured ground, or a rule that may underline.
struct Patch {
  double left = 0;
  double right = 0;
  double bottom = 0;
  double top = 0;
  Marks marks = 0;
};

// What is on a page, in the order in which it is drawn.
struct Drawing {
  std::vector<Glyph> glyphs;
  std::vector<Patch> patches;
};

using Fonts = std::map<const Object*, Font>;

Drawing drawing_of(File& file, const File::Page& page, Fonts& fonts);

// A page's line, and where it lies.
struct PlacedLine {
  Line line;
  double left = 0;
  double right = 0;
  double base = 0;
  double size = 0;
  const Object* picture = nullptr;
};

std::vector<PlacedLine> lines_of(const Drawing& drawing);

// As a PNG or a JPEG, if it is in a common form.
std::string picture_of(File& file, const Object& image);

}  // namespace qi::sets::pdf
