#pragma once

#include <cmath>
#include <cstdint>
#include <string>

namespace qi::test {

// A hum between two silences.
struct Wav {
  double seconds = 0.2;
  double loudness = 0.5;
  double silence = 0;
  std::uint32_t rate = 8000;
  std::uint32_t channels = 1;
  std::uint32_t bits = 16;
  std::string title;

  [[nodiscard]] std::string file() const {
    const auto number = [](std::uint64_t value, std::uint32_t size) {
      std::string bytes;
      for (; size > 0; --size, value >>= 8U) bytes += static_cast<char>(value);
      return bytes;
    };
    const auto chunk = [&](const std::string& name, const std::string& body) {
      return name + number(body.size(), 4) + body + std::string(body.size() % 2, '\0');
    };
    std::string data;
    for (int frame = 0; frame < std::lround((seconds + (2 * silence)) * rate); ++frame) {
      const double time = (static_cast<double>(frame) / rate) - silence;
      const double value = time < 0 || time > seconds ? 0 : loudness * std::sin(time * 1400);
      const auto sample =
          std::llround(std::ldexp(value, static_cast<int>(bits) - 1)) + (bits == 8 ? 128 : 0);
      for (std::uint32_t channel = 0; channel < channels; ++channel)
        data += number(sample, bits / 8);
    }
    const std::uint32_t frame = channels * bits / 8;
    const std::string format = number(1, 2) + number(channels, 2) + number(rate, 4) +
                               number(std::uint64_t{rate} * frame, 4) + number(frame, 2) +
                               number(bits, 2);
    return chunk("RIFF",
                 "WAVE" + chunk("LIST", title) + chunk("fmt ", format) + chunk("data", data));
  }
};

}  // namespace qi::test
