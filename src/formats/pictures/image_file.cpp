#include "formats/pictures/image_file.hpp"

#include <gif_lib.h>
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <ranges>
#include <span>

#include "formats/pictures/picture.hpp"

namespace qi::formats {
namespace {

using namespace std::string_view_literals;

std::unexpected<Refusal> unreadable() {
  return refuse(Cause::malformed,
                "That picture is damaged or cut short. Save it again as an ordinary JPEG or PNG.");
}

// A small file can claim to be enormous, so its size is checked before there is room made for it.
Result<Image> blank(std::int64_t width, std::int64_t height, std::int64_t most_megapixels) {
  if (width <= 0 || height <= 0) return unreadable();
  if (width * height > most_megapixels * 1'000'000) {
    return refuse(Cause::too_large, "A picture can have {} megapixels at most.", most_megapixels);
  }
  return Image(static_cast<int>(width), static_cast<int>(height));
}

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

Result<Image> read_jpeg(std::string_view bytes, int most) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  // A progressive file of very many scans would take minutes.
  tj3Set(jpeg.get(), TJPARAM_SCANLIMIT, 100);
  tj3DecompressHeader(jpeg.get(), raw(bytes), bytes.size());
  auto image =
      blank(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT), most);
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

Result<Image> read_png(std::string_view bytes, int most) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) return unreadable();
  auto image = blank(png.width, png.height, most);
  png.format = PNG_FORMAT_RGB;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (image && png_image_finish_read(&png, nullptr, image->pixels.data(), 0, nullptr) == 0) {
    return unreadable();
  }
  return image;
}

Result<Image> read_webp(std::string_view bytes, int most) {
  int width = 0;
  int height = 0;
  WebPGetInfo(raw(bytes), bytes.size(), &width, &height);
  auto image = blank(width, height, most);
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

// Reads up to a GIF's first frame, and returns which of its colours is transparent.
std::optional<int> find_frame(GifFileType* gif) {
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  GifRecordType record{};
  while (DGifGetRecordType(gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(gif, &code, &block) != GIF_OK) return std::nullopt;
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
      DGifExtensionToGCB(*block, std::next(block), &control);
    }
    while (block != nullptr) {
      if (DGifGetExtensionNext(gif, &block) != GIF_OK) return std::nullopt;
    }
  }
  if (record != IMAGE_DESC_RECORD_TYPE || DGifGetImageDesc(gif) != GIF_OK) return std::nullopt;
  return control.TransparentColor;
}

Result<Image> read_gif(std::string_view bytes, int most) {
  const auto feed = [](GifFileType* file, GifByteType* into, int wanted) {
    auto& rest = *static_cast<std::string_view*>(file->UserData);
    const std::size_t size = rest.copy(reinterpret_cast<char*>(into), wanted);
    rest.remove_prefix(size);
    return static_cast<int>(size);
  };
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpen(&bytes, feed, nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  const std::optional<int> transparent = gif ? find_frame(gif.get()) : std::nullopt;
  if (!transparent) return unreadable();
  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* map = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  auto image = map != nullptr ? blank(frame.Width, frame.Height, most) : unreadable();
  if (!image) return image;
  // An interlaced file has every eighth row first, and then those that halve the gaps.
  auto rows = std::views::iota(0, frame.Height) | std::ranges::to<std::vector>();
  if (frame.Interlace) {
    std::ranges::stable_sort(rows, std::greater{},
                             [](unsigned row) { return std::countr_zero(row | 8U); });
  }
  const std::span colours(map->Colors, map->ColorCount);
  std::vector<GifPixelType> line(frame.Width);
  for (const int y : rows) {
    if (DGifGetLine(gif.get(), line.data(), frame.Width) != GIF_OK) return unreadable();
    for (int x = 0; x < frame.Width; ++x) {
      if (line[x] == *transparent || line[x] >= colours.size()) continue;
      const auto [red, green, blue] = colours[line[x]];
      std::ranges::copy(std::array{red, green, blue}, &image->pixels[image->at(x, y)]);
    }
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

Result<Image> read_image(std::string_view bytes, int most_megapixels) {
  const std::optional<std::string> type = media_type_of(bytes);
  if (!type) return not_a_picture();
  const auto read = type == "image/jpeg"  ? read_jpeg
                    : type == "image/png" ? read_png
                    : type == "image/gif" ? read_gif
                                          : read_webp;
  return read(bytes, most_megapixels).transform([&](Image image) {
    return upright(std::move(image), orientation_of(bytes));
  });
}

std::string write_jpeg(const Image& image) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_COMPRESS), tj3Destroy);
  tj3Set(jpeg.get(), TJPARAM_QUALITY, 88);
  tj3Set(jpeg.get(), TJPARAM_SUBSAMP, TJSAMP_420);
  tj3Set(jpeg.get(), TJPARAM_NOREALLOC, 1);
  std::size_t size = tj3JPEGBufSize(image.width, image.height, TJSAMP_420);
  std::string bytes(size, '\0');
  auto* start = reinterpret_cast<unsigned char*>(bytes.data());
  tj3Compress8(jpeg.get(), image.pixels.data(), image.width, 0, image.height, TJPF_RGB, &start,
               &size);
  return bytes.substr(0, size);
}

std::string write_png(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr);
  return bytes.substr(0, size);
}

}  // namespace qi::formats
