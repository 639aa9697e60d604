#include "quiz/number.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <ranges>
#include <string>

#include "core/text.hpp"

namespace qi::quiz {
namespace {

// Any marks in a whole number must part it in threes, as in 12,345,678.
bool is_well_grouped(std::string_view whole, char mark) {
  const std::size_t first = whole.find(mark);
  if (first == std::string_view::npos) return true;
  if (first == 0 || first > 3 || whole.front() == '0') return false;
  return std::ranges::all_of(whole.substr(first + 1) | std::views::split(mark),
                             [](auto group) { return group.size() == 3; }) &&
         !whole.ends_with(mark);
}

std::optional<double> read(std::string digits, char decimal, char thousands) {
  const std::size_t point = std::min(digits.find(decimal), digits.size());
  if (digits.find(thousands, point) != std::string::npos) return std::nullopt;
  if (!is_well_grouped(std::string_view(digits).substr(0, point), thousands)) return std::nullopt;
  std::erase(digits, thousands);
  std::ranges::replace(digits, decimal, '.');
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace

std::vector<double> readings(std::string_view text) {
  std::string digits = folded(text);
  std::erase(digits, ' ');
  const double sign = digits.starts_with('-') ? -1 : 1;
  if (digits.starts_with('-') || digits.starts_with('+')) digits.erase(0, 1);
  if (digits.find_first_not_of("0123456789.,") != std::string::npos) return {};

  std::vector<double> values;
  if (const auto value = read(digits, '.', ',')) values.push_back(sign * *value);
  if (digits.contains(',') || values.empty()) {
    if (const auto value = read(digits, ',', '.')) values.push_back(sign * *value);
  }
  return values;
}

}  // namespace qi::quiz
