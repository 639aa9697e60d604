#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace qi::ai {

// Red, green and blue for each pixel, row by row.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  Image(int columns, int rows, std::uint8_t grey = 255)
      : width(columns), height(rows), pixels(std::size_t{3} * columns * rows, grey) {}

  [[nodiscard]] std::size_t at(int x, int y) const {
    return 3 * (static_cast<std::size_t>(y) * width + x);
  }
};

// Models are trained on one or the other, and see a little worse through the wrong one.
enum class Resampling { averaging, nearest_four };

Image resized(const Image& image, int width, int height, Resampling resampling);

// Copies as much of one image as fits onto another, with its top left corner at x, y.
void paste(const Image& image, Image& onto, int x, int y);

// Undoes an EXIF orientation, from 1 to 8.
Image upright(Image image, int orientation);

using Colour = std::array<float, 3>;

// All the red, then the green, then the blue, each as (value / 255 - mean) / deviation.
std::vector<float> planes_of(const Image& image, Colour mean = {0, 0, 0},
                             Colour deviation = {1, 1, 1});

}  // namespace qi::ai
