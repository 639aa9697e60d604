#pragma once

#include <array>
#include <vector>

#include "formats/pictures/image.hpp"

// Images as models take them.
namespace qi::ai {

using formats::Image;
using formats::Resampling;

// Copies as much of one image as fits onto another, with its top left corner at x, y.
void paste(const Image& image, Image& onto, int x, int y);

using Colour = std::array<float, 3>;

// All the red, then the green, then the blue, each as (value / 255 - mean) / deviation.
std::vector<float> planes_of(const Image& image, Colour mean = {0, 0, 0},
                             Colour deviation = {1, 1, 1});

}  // namespace qi::ai
