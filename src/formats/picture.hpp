#pragma once

#include <string>
#include <string_view>

#include "core/refusal.hpp"

namespace qi::formats {

struct Picture {
  std::string media_type;
  std::string bytes;
};

// Tells PNG, JPEG and WebP from their first bytes, and refuses anything else.
Result<Picture> read_picture(std::string_view bytes);

}  // namespace qi::formats
