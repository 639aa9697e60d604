#include "ai/image_file.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <format>
#include <memory>

#include "formats/picture.hpp"

namespace qi::ai {
namespace {

using namespace std::string_view_literals;

constexpr std::int64_t most_megapixels = 120;

std::unexpected<Refusal> unreadable() {
  return refuse(Cause::malformed,
                "That picture is damaged or cut short. Save it again as an ordinary JPEG or PNG.");
}

// A small file can claim to be enormous, so its size is checked before there is room made for it.
Result<Image> blank(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) return unreadable();
  if (width * height > most_megapixels * 1'000'000) {
    return refuse(Cause::too_large,
                  std::format("A picture can have {} megapixels at most.", most_megapixels));
  }
  return Image(static_cast<int>(width), static_cast<int>(height));
}

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

Result<Image> read_jpeg(std::string_view bytes) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  tj3DecompressHeader(jpeg.get(), raw(bytes), bytes.size());
  auto image = blank(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
  if (!image) return image;
  // Many cameras' files draw harmless warnings.
  if (tj3Decompress8(jpeg.get(), raw(bytes), bytes.size(), image->pixels.data(), 0, TJPF_RGB) !=
          0 &&
      (tj3GetErrorCode(jpeg.get()) == TJERR_FATAL ||
       std::string_view(tj3GetErrorStr(jpeg.get())).contains("Premature end"))) {
    return unreadable();
  }
  return image;
}

Result<Image> read_png(std::string_view bytes) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) return unreadable();
  auto image = blank(png.width, png.height);
  png.format = PNG_FORMAT_RGB;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (image && png_image_finish_read(&png, nullptr, image->pixels.data(), 0, nullptr) == 0) {
    return unreadable();
  }
  return image;
}

Result<Image> read_webp(std::string_view bytes) {
  int width = 0;
  int height = 0;
  WebPGetInfo(raw(bytes), bytes.size(), &width, &height);
  auto image = blank(width, height);
  if (!image) return image;
  const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> rgba(
      WebPDecodeRGBA(raw(bytes), bytes.size(), nullptr, nullptr), WebPFree);
  if (!rgba) return unreadable();
  for (std::size_t at = 0; at < image->pixels.size(); ++at) {
    const std::uint8_t* pixel = rgba.get() + at / 3 * 4;
    image->pixels[at] = static_cast<std::uint8_t>(255 - (255 - pixel[at % 3]) * pixel[3] / 255);
  }
  return image;
}

// EXIF is a TIFF directory of 12-byte entries, in either byte order.
int orientation_in(std::string_view tiff) {
  const auto number = [tiff](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < size && at + size <= tiff.size(); ++byte) {
      value = value << 8U | raw(tiff)[at + (tiff.starts_with("MM") ? byte : size - 1 - byte)];
    }
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
    const std::size_t at = directory + 2 + 12 * entry;
    if (number(at, 2) == 0x112) return static_cast<int>(number(at + 8, 2));
  }
  return 1;
}

// The TIFF header follows the mark of a JPEG segment, a PNG chunk or a WebP chunk with its length.
int orientation_of(std::string_view bytes) {
  for (const auto& [mark, gap] : {std::pair{"Exif\0\0"sv, 0}, {"eXIf"sv, 0}, {"EXIF"sv, 4}}) {
    const std::size_t at = bytes.find(mark);
    if (at == std::string_view::npos) continue;
    const std::string_view tiff = bytes.substr(std::min(bytes.size(), at + mark.size() + gap));
    if (tiff.starts_with("II*\0"sv) || tiff.starts_with("MM\0*"sv)) return orientation_in(tiff);
  }
  return 1;
}

}  // namespace

Result<Image> read_image(std::string_view bytes) {
  return formats::read_picture(bytes)
      .and_then([&](const formats::Picture& picture) {
        if (picture.media_type == "image/jpeg") return read_jpeg(bytes);
        return picture.media_type == "image/png" ? read_png(bytes) : read_webp(bytes);
      })
      .transform([&](Image image) { return upright(std::move(image), orientation_of(bytes)); });
}

std::string write_png(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr);
  bytes.resize(size);
  return bytes;
}

}  // namespace qi::ai
