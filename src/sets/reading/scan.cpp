#include "sets/reading/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <format>

namespace qi::sets {

std::optional<double> number_in(std::string_view text) {
  text = stripped(text);
  double value = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string plain_number(double value) {
  const double rounded = number_in(std::format("{:.15g}", value)).value_or(0);
  std::array<char, 400> digits{};
  const auto written = std::to_chars(digits.data(), std::to_address(digits.end()), rounded,
                                     std::chars_format::fixed);
  return {digits.data(), written.ptr};
}

std::string_view without_number(std::string_view line) {
  const std::string start = lower(line.substr(0, 20));
  const std::size_t first = start.find_first_of("0123456789");
  const std::size_t end = start.find_first_not_of("0123456789", first);
  if (end == std::string::npos || !std::string_view(".):").contains(start[end])) return line;
  constexpr std::array<std::string_view, 4> labels{"", "q", "question ", "pregunta "};
  const bool is_numbered = std::ranges::contains(labels, start.substr(0, first)) &&
                           start.find_first_of(" \t", end) == end + 1;
  return is_numbered ? stripped(line.substr(end + 1)) : line;
}

std::string letter_of(std::size_t position) {
  const std::string before = position < 26 ? "" : letter_of(position / 26 - 1);
  return before + static_cast<char>('A' + position % 26);
}

}  // namespace qi::sets
