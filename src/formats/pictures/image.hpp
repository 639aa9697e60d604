#pragma once

#include <cstdint>
#include <vector>

namespace qi::formats {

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

// Undoes an EXIF orientation, from 1 to 8.
Image upright(Image image, int orientation);

}  // namespace qi::formats
