#pragma once

#include <string>
#include <string_view>

#include "ai/image.hpp"
#include "core/refusal.hpp"

namespace qi::ai {

// Reads a JPEG, PNG or WebP file and turns it upright. What is transparent becomes white.
Result<Image> read_image(std::string_view bytes);

std::string write_png(const Image& image);

}  // namespace qi::ai
