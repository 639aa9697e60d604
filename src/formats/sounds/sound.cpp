#include "formats/sounds/sound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <vector>

namespace qi::formats {
namespace {

constexpr std::uint32_t slowest_rate = 8000;
constexpr std::uint32_t fastest_rate = 96'000;
constexpr std::uint32_t fastest_kept = 24'000;
constexpr float silence = 0.004F;
constexpr float loud = 0.9F;

// Each sample is from -1 to 1.
struct Samples {
  std::uint32_t rate = 0;
  std::vector<float> values;
};

// The lowest byte comes first. Past the end there is nothing to add.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(std::min(at, bytes.size()), size) | std::views::reverse) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

// A recorder that could not go back to write a chunk's length gives too long a one.
std::string_view chunk_of(std::string_view file, std::string_view name) {
  for (std::size_t at = 12; at + 8 <= file.size();) {
    const std::size_t size = number_at(file, at + 4, 4);
    if (file.substr(at, 4) == name) return file.substr(at + 8, size);
    at += 8 + size + (size % 2);
  }
  return {};
}

float sample_in(std::string_view bytes, bool is_float) {
  const std::uint32_t number = number_at(bytes, 0, bytes.size());
  if (is_float) {
    const auto value = std::bit_cast<float>(number);
    return std::isnan(value) ? 0 : std::clamp(value, -1.F, 1.F);
  }
  // Only samples of one byte have no sign.
  if (bytes.size() == 1) return (static_cast<float>(number) - 128) / 128;
  return static_cast<float>(static_cast<std::int32_t>(number << (32 - (8 * bytes.size())))) *
         0x1p-31F;
}

// Each value is the mean of all channels, over as many frames as bring the rate down.
Result<Samples> read_samples(std::string_view file) {
  constexpr std::uint32_t extensible = 0xfffe;
  const std::string_view format = chunk_of(file, "fmt ");
  const std::uint32_t coding = number_at(format, number_at(format, 0, 2) == extensible ? 24 : 0, 2);
  const std::size_t channels = number_at(format, 2, 2);
  const std::uint32_t rate = number_at(format, 4, 4);
  const std::size_t width = number_at(format, 14, 2) / 8;
  const bool is_float = coding == 3 && width == 4;
  if (!is_sound(file) || (coding != 1 && !is_float) || width < 1 || width > 4 || channels < 1 ||
      channels > 2 || rate < slowest_rate || rate > fastest_rate) {
    return refuse(Cause::malformed, "it is not an uncompressed WAV file");
  }
  std::string_view data = chunk_of(file, "data");
  // A recorder that is stopped at the limit runs a little over.
  if (data.size() / (width * channels) > (longest_sound_seconds * rate) + (rate / 2)) {
    return refuse(Cause::too_large, "it is longer than {} seconds", longest_sound_seconds);
  }
  const std::uint32_t frames = rate > fastest_kept ? (rate + fastest_kept - 1) / fastest_kept : 1;
  const std::size_t count = frames * channels;
  Samples sound{rate / frames};
  for (; data.size() >= count * width; data.remove_prefix(count * width)) {
    float sum = 0;
    for (std::size_t at = 0; at < count; ++at)
      sum += sample_in(data.substr(at * width, width), is_float);
    sound.values.push_back(sum / static_cast<float>(count));
  }
  return sound;
}

// What this gives, it would leave alone. So a sound keeps its id through an export and an import.
Result<Samples> tidied(Samples sound) {
  std::vector<float>& values = sound.values;
  float peak = 0;
  for (const float value : values) peak = std::max(peak, std::abs(value));
  if (peak < silence) return refuse(Cause::malformed, "it is silent");
  const std::ptrdiff_t margin = sound.rate / 4;
  for (int end = 0; end < 2; ++end) {
    const auto is_heard = [&](float value) { return std::abs(value) > peak / 50; };
    const std::ptrdiff_t quiet = std::ranges::find_if(values, is_heard) - values.begin();
    if (quiet > 2 * margin) values.erase(values.begin(), values.begin() + quiet - margin);
    std::ranges::reverse(values);
  }
  if (peak > loud * loud) return sound;
  for (float& value : values) value *= loud / peak;
  return sound;
}

std::string wav_of(const Samples& sound) {
  std::string file;
  const auto add = [&file](std::size_t number, unsigned size) {
    for (unsigned byte = 0; byte < size; ++byte) file += static_cast<char>(number >> (8 * byte));
  };
  const std::size_t size = 2 * sound.values.size();
  file += "RIFF";
  add(36 + size, 4);
  file += "WAVEfmt ";
  add(16, 4);
  add(1, 2);  // Whole numbers,
  add(1, 2);  // in one channel.
  add(sound.rate, 4);
  add(std::size_t{2} * sound.rate, 4);  // Bytes in a second,
  add(2, 2);                            // bytes in a frame,
  add(16, 2);                           // and bits in a sample.
  file += "data";
  add(size, 4);
  for (const float value : sound.values) {
    add(static_cast<std::uint16_t>(std::min(std::lround(value * 32'768), 32'767L)), 2);
  }
  return file;
}

}  // namespace

bool is_sound(std::string_view bytes) {
  return bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
}

Result<std::string> keep_sound(std::string_view bytes, Pictures& kept) {
  return read_samples(bytes).and_then(tidied).transform([&](const Samples& sound) {
    std::string file = wav_of(sound);
    std::string id = id_for(file);
    kept[id] = std::move(file);
    return id;
  });
}

}  // namespace qi::formats
