#include "formats/picture.hpp"

namespace qi::formats {

Result<Picture> read_picture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return Picture{"image/png", std::string(bytes)};
  if (bytes.starts_with("\xff\xd8\xff")) return Picture{"image/jpeg", std::string(bytes)};
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") {
    return Picture{"image/webp", std::string(bytes)};
  }
  return refuse(Cause::malformed, "That file is not a PNG, JPEG or WebP picture.");
}

}  // namespace qi::formats
