#include "drills/drawing.hpp"

#include <charconv>
#include <cstdint>
#include <format>
#include <utility>

#include "core/random.hpp"

namespace qi::drills {
namespace {

// An id is a check of 8 hexadecimal digits, and then 8 fields of 3, each masked by that check.
constexpr std::size_t check_digits = 8;
constexpr std::size_t field_digits = 3;
constexpr std::uint64_t field_mask = 0xfff;
constexpr int lowest_value = -1024;

using Fields = std::array<std::uint64_t, 8>;

std::uint64_t check_of(const Fields& fields) {
  std::uint64_t check = 0;
  for (const std::uint64_t field : fields) check = Random(check, field).next();
  return check >> 32U;
}

std::optional<std::uint64_t> hexadecimal(std::string_view digits) {
  std::uint64_t value = 0;
  const char* end = std::to_address(digits.end());
  if (std::from_chars(std::to_address(digits.begin()), end, value, 16).ptr != end) return {};
  return value;
}

}  // namespace

quiz::Illustration drawn(Figure figure, const Values& values, std::string alt) {
  Fields fields{static_cast<std::uint64_t>(figure)};
  for (std::size_t at = 0; at < values.size(); ++at)
    fields.at(at + 1) = values.at(at) - lowest_value;
  Random masks(check_of(fields));
  std::string id = std::format("{:08x}", check_of(fields));
  for (const std::uint64_t field : fields)
    id += std::format("{:03x}", (field ^ masks.next()) & field_mask);
  return {std::move(id), std::move(alt)};
}

std::optional<Drawing> drawing_of(std::string_view id) {
  Fields fields{};
  if (id.size() != check_digits + (fields.size() * field_digits)) return std::nullopt;
  const std::optional<std::uint64_t> check = hexadecimal(id.substr(0, check_digits));
  Random masks(check.value_or(0));
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const auto masked = hexadecimal(id.substr(check_digits + (at * field_digits), field_digits));
    if (!masked) return std::nullopt;
    fields.at(at) = (*masked ^ masks.next()) & field_mask;
  }
  if (check != check_of(fields) ||
      std::cmp_greater(fields.front(), std::to_underlying(Figure::polygon)))
    return std::nullopt;
  Drawing drawing{static_cast<Figure>(fields.front())};
  for (std::size_t at = 0; at < drawing.values.size(); ++at)
    drawing.values.at(at) = static_cast<int>(fields.at(at + 1)) + lowest_value;
  return drawing;
}

}  // namespace qi::drills
