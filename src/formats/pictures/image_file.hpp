#pragma once

#include <string>
#include <string_view>

#include "core/refusal.hpp"
#include "formats/pictures/image.hpp"

namespace qi::formats {

// Reads a JPEG, PNG or WebP file, or a GIF's first frame, and turns it upright. What is transparent
// becomes white.
Result<Image> read_image(std::string_view bytes, int most_megapixels = 120);

std::string write_png(const Image& image);
std::string write_jpeg(const Image& image);

}  // namespace qi::formats
