#include <zlib.h>

#include <algorithm>

#include "sets/pdf/page.hpp"

namespace qi::sets::pdf {
namespace {

std::string big_endian(std::size_t value) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(value >> shift);
  return bytes;
}

const Bytef* bytes_of(const std::string& text) {
  return reinterpret_cast<const Bytef*>(text.data());
}

std::string chunk(const std::string& name, const std::string& data) {
  const std::string whole = name + data;
  return big_endian(data.size()) + whole +
         big_endian(crc32(0, bytes_of(whole), static_cast<uInt>(whole.size())));
}

std::string deflated(const std::string& data) {
  uLongf size = compressBound(static_cast<uLong>(data.size()));
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, bytes_of(data),
            static_cast<uLong>(data.size()), Z_BEST_SPEED);
  return packed.substr(0, size);
}

// What is transparent shows the white page.
void lay_on_white(std::string& pixels, const std::string& mask, std::size_t channels) {
  if (mask.size() * channels != pixels.size()) return;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    const int ink = 255 - static_cast<unsigned char>(pixels[at]);
    pixels[at] =
        static_cast<char>(255 - ink * static_cast<unsigned char>(mask[at / channels]) / 255);
  }
}

}  // namespace

std::string picture_of(File& file, const Object& image) {
  std::string data = file.data_of(image);
  if (std::ranges::contains(file.filters_of(image), "DCTDecode")) return data;
  const std::size_t width = std::max(file.get(image, "Width").whole(), 1);
  const std::size_t height = std::max(file.get(image, "Height").whole(), 1);
  const bool has_row_filters = file.get(file.get(image, "DecodeParms"), "Predictor").number >= 10;
  const std::size_t channels = (data.size() - (has_row_filters ? height : 0)) / (width * height);
  const std::vector<Object>& space = file.get(image, "ColorSpace").items;
  if (file.get(image, "BitsPerComponent").number != 8 || (channels != 1 && channels != 3) ||
      (!space.empty() && space[0].text == "Indexed"))
    return "";
  std::string rows;
  if (!has_row_filters) {
    lay_on_white(data, file.data_of(file.get(image, "SMask")), channels);
    for (std::size_t row = 0; row < height; ++row)
      (rows += '\0').append(data, row * width * channels, width * channels);
  }
  const std::string form{8, channels == 3 ? '\2' : '\0', 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_endian(width) + big_endian(height) + form) +
         chunk("IDAT", deflated(has_row_filters ? data : rows)) + chunk("IEND", "");
}

}  // namespace qi::sets::pdf
