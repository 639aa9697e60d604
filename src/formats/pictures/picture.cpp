#include "formats/pictures/picture.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/pictures/image_file.hpp"
#include "formats/pictures/limits.hpp"

namespace qi::formats {
namespace {

constexpr std::size_t largest_picture = std::size_t{5} * 1024 * 1024;
constexpr int most_megapixels = 50;
constexpr std::size_t largest_png = std::size_t{1024} * 1024;

const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(std::to_address(bytes.begin()));
}

}  // namespace

std::optional<std::string> media_type_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return "image/png";
  if (bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  if (bytes.starts_with("GIF8")) return "image/gif";
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
    return "image/webp";
  return std::nullopt;
}

std::unexpected<Refusal> not_a_picture() {
  return refuse(Cause::malformed, "That file is not a PNG, JPEG or WebP picture.");
}

Result<Picture> read_picture(std::string_view bytes) {
  const std::optional<std::string> type = media_type_of(bytes);
  if (!type) return not_a_picture();
  return Picture{*type, std::string(bytes)};
}

Result<std::string> rewritten(std::string_view bytes) {
  return read_image(bytes, most_megapixels).transform([&](Image image) {
    const double scale = static_cast<double>(longest_side) / std::max(image.width, image.height);
    const auto scaled = [scale](int side) {
      return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    if (scale < 1)
      image = resized(image, scaled(image.width), scaled(image.height), Resampling::averaging);
    // A diagram keeps its sharp edges.
    if (media_type_of(bytes) == "image/jpeg") return write_jpeg(image);
    std::string png = write_png(image);
    if (png.size() > largest_png) return write_jpeg(image);
    return png;
  });
}

std::string id_for(std::string_view bytes) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), unsigned_bytes(bytes), bytes.size());
  std::array<char, hash.size() + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size() / 2);
}

bool is_id(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Result<std::string> keep_picture(std::string_view bytes, Pictures& pictures) {
  if (!media_type_of(bytes)) return refuse(Cause::malformed, "it is not PNG, JPEG, GIF or WebP");
  if (bytes.size() > largest_picture) return refuse(Cause::too_large, "it is larger than 5 MB");
  const std::string id = id_for(bytes);
  if (pictures.contains(id)) return id;
  Result<std::string> clean = rewritten(bytes);
  if (!clean && clean.error().cause == Cause::too_large) {
    return refuse(Cause::too_large, "it has over {} megapixels", most_megapixels);
  }
  if (!clean) return refuse(Cause::malformed, "it is damaged or cut short");
  pictures[id] = std::move(*clean);
  return id;
}

std::string to_base64(std::string_view bytes) {
  constexpr int variant = sodium_base64_VARIANT_ORIGINAL;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), unsigned_bytes(bytes), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                        std::to_address(text.begin()), text.size(), " \t\r\n=", &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::string data_url(std::string_view kept) {
  return "data:" + media_type_of(kept).value_or("audio/wav") + ";base64," + to_base64(kept);
}

Result<std::string> read_data_url(std::string_view url) {
  if (auto bytes = from_base64(url.substr(url.find(',') + 1))) return std::move(*bytes);
  return refuse(Cause::malformed, "its data is not base64");
}

}  // namespace qi::formats
