#include "sets/tables/cell_format.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <format>

#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

// A code's signs for digits and dates, and the words or currency on either side of them.
struct Code {
  std::string before;
  std::string signs;
  std::string after;
};

// Quotes hold words. Of what brackets hold, only a currency is shown: [$€-407].
std::string_view words_within(char opening, std::string_view inner) {
  if (opening == '"') return inner;
  return inner.starts_with('$') ? inner.substr(1, inner.find('-') - 1) : "";
}

Code read_code(std::string_view text) {
  Code code;
  for (text = text.substr(0, text.find(';')); !text.empty();) {
    std::string& words = code.signs.empty() ? code.before : code.after;
    const char sign = text.front();
    std::size_t length = 1;
    if (sign == '"' || sign == '[') {
      length = std::min(text.find(sign == '"' ? '"' : ']', 1), text.size()) + 1;
      words += words_within(sign, text.substr(1, length - 2));
    } else if (sign == '\\' || sign == '_' || sign == '*') {
      length = 2;
      if (sign == '\\') words += text.substr(1, 1);
    } else {
      (sign == '$' || static_cast<unsigned char>(sign) > 127 ? words : code.signs) += sign;
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  code.signs = lower(code.signs);
  return code;
}

std::string show_date(double days, const std::string& signs) {
  using namespace std::chrono;
  const sys_seconds time = sys_days{1899y / 12 / 30} + seconds{std::llround(days * 86'400)};
  const bool has_time = signs.contains('h') || signs.contains('s');
  const std::string clock = !has_time             ? ""
                            : signs.contains('s') ? std::format("{:%T}", time)
                                                  : std::format("{:%R}", time);
  if (days < 1 && has_time) return clock;
  return std::string(stripped(std::format("{:%F} {}", time, clock)));
}

std::string show_fraction(double value) {
  for (int below = 1; below < 1000; ++below) {
    const double above = std::round(std::abs(value) * below);
    if (std::abs(above - std::abs(value) * below) > 1e-9) continue;
    const double whole = std::floor(above / below);
    if (below == 1) break;
    return std::format("{}{}{}/{}", value < 0 ? "-" : "",
                       whole > 0 ? plain_number(whole) + " " : "", above - whole * below, below);
  }
  return plain_number(value);
}

}  // namespace

std::string built_in_format(std::size_t id) {
  if (id == 2 || id == 4) return "0.00";
  if (id == 9 || id == 10) return id == 9 ? "0%" : "0.00%";
  if (id == 12 || id == 13) return "?/?";
  if (id == 18 || id == 20) return "h:mm";
  if (id == 19 || id == 21 || (id >= 45 && id <= 47)) return "h:mm:ss";
  if (id == 22) return "d h:mm";
  return (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "d" : "";
}

Shown show_number(double value, std::string_view text) {
  constexpr double last_day = 2'958'465;
  const auto [before, signs, after] = read_code(text);
  if (signs.contains("?/")) return {show_fraction(value)};
  if (signs.find_first_of("dmyhs") != std::string::npos && value >= 0 && value <= last_day) {
    return {show_date(value, signs), true};
  }
  const bool percent = signs.contains('%');
  std::string digits = plain_number(percent ? value * 100 : value);
  if (const std::size_t point = signs.find(".0");
      point != std::string::npos && !signs.contains('e')) {
    const auto places = std::ranges::count(signs.substr(point, 20), '0');
    digits = std::format("{:.{}f}", percent ? value * 100 : value, places);
  }
  return {before + digits + (percent ? "%" : "") + after};
}

}  // namespace qi::sets
