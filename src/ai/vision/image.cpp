#include "ai/vision/image.hpp"

#include <algorithm>

namespace qi::ai {

void paste(const Image& image, Image& onto, int x, int y) {
  for (int row = std::max(0, y); row < std::min(onto.height, y + image.height); ++row) {
    for (int column = std::max(0, x); column < std::min(onto.width, x + image.width); ++column) {
      std::copy_n(&image.pixels[image.at(column - x, row - y)], 3,
                  &onto.pixels[onto.at(column, row)]);
    }
  }
}

std::vector<float> planes_of(const Image& image, Colour mean, Colour deviation) {
  std::vector<float> planes(image.pixels.size());
  const std::size_t area = planes.size() / 3;
  for (std::size_t at = 0; at < planes.size(); ++at) {
    const std::size_t channel = at % 3;
    planes[channel * area + at / 3] =
        (static_cast<float>(image.pixels[at]) / 255 - mean[channel]) / deviation[channel];
  }
  return planes;
}

}  // namespace qi::ai
