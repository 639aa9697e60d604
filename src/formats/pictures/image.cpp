#include "formats/pictures/image.hpp"

#include <algorithm>
#include <cmath>

namespace qi::formats {
namespace {

// Resizes the rows and swaps the axes, so doing it twice resizes both ways.
Image resized_and_turned(const Image& image, int width, Resampling resampling) {
  Image result(image.height, width);
  const double scale = static_cast<double>(image.width) / width;
  const double reach = resampling == Resampling::averaging ? std::max(scale, 1.0) : 1.0;
  for (int x = 0; x < width; ++x) {
    const double centre = (x + 0.5) * scale - 0.5;
    const int first = std::max(0, static_cast<int>(std::ceil(centre - reach)));
    const int last = std::min(image.width - 1, static_cast<int>(std::floor(centre + reach)));
    std::vector<double> weights;
    for (int from = first; from <= last; ++from) {
      weights.push_back(1 - std::abs(from - centre) / reach);
    }
    const double total = std::ranges::fold_left(weights, 0.0, std::plus{});
    for (int y = 0; y < image.height; ++y) {
      for (int channel = 0; channel < 3; ++channel) {
        double sum = 0;
        for (int from = first; from <= last; ++from) {
          sum += weights[from - first] * image.pixels[image.at(from, y) + channel];
        }
        result.pixels[result.at(y, x) + channel] =
            static_cast<std::uint8_t>(std::lround(sum / total));
      }
    }
  }
  return result;
}

}  // namespace

Image resized(const Image& image, int width, int height, Resampling resampling) {
  return resized_and_turned(resized_and_turned(image, width, resampling), height, resampling);
}

Image upright(Image image, int orientation) {
  if (orientation < 2 || orientation > 8) return image;
  const bool swapped = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image result(swapped ? image.height : image.width, swapped ? image.width : image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const std::size_t from =
          image.at(from_right ? image.width - 1 - x : x, from_bottom ? image.height - 1 - y : y);
      std::copy_n(&image.pixels[from], 3,
                  &result.pixels[swapped ? result.at(y, x) : result.at(x, y)]);
    }
  }
  return result;
}

}  // namespace qi::formats
