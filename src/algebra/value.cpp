#include "algebra/value.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include "core/random.hpp"

namespace qi::algebra {
namespace {

using Is = Node::Is;

constexpr double step = std::numeric_limits<double>::epsilon();
constexpr double no_value = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t points = 160;
constexpr int enough_points = 24;
constexpr int fewest_points = 4;

// A value, and how far rounding may have taken it from the truth. With that bound no tolerance has
// to be guessed: 0.1 + 0.2 is 0.3, and 1000000000x + 1 is not 1000000000x + 2.
struct Rounded {
  double value = 0;
  double error = 0;
};

Rounded rounded(double value, double error) {
  return {value, error + std::abs(value) * step};
}

Rounded plus(Rounded left, Rounded right) {
  return rounded(left.value + right.value, left.error + right.error);
}

Rounded times(Rounded left, Rounded right) {
  return rounded(left.value * right.value, (std::abs(left.value) + left.error) * right.error +
                                               std::abs(right.value) * left.error);
}

Rounded through(const auto& function, Rounded input) {
  const double value = function(input.value);
  return rounded(value, std::abs(function(input.value + input.error) - value) +
                            std::abs(function(input.value - input.error) - value));
}

Rounded inverse(Rounded input) {
  if (std::abs(input.value) <= 2 * input.error) return {no_value};
  return through([](double value) { return 1 / value; }, input);
}

Rounded raised(Rounded base, Rounded exponent) {
  if (exponent.value < 0) return inverse(raised(base, {-exponent.value, exponent.error}));
  // pow() gives 1 for some things that have no value.
  if (!std::isfinite(base.value + base.error + exponent.value)) return {no_value};
  Rounded power = through([&](double value) { return std::pow(value, exponent.value); }, base);
  if (base.value == 0) return power;
  power.error += std::abs(power.value * std::log(std::abs(base.value))) * exponent.error;
  return power;
}

double function_value(std::string_view name, double value) {
  if (name == "sqrt") return std::sqrt(value);
  if (name == "cbrt") return std::cbrt(value);
  if (name == "abs") return std::abs(value);
  if (name == "sin") return std::sin(value);
  if (name == "cos") return std::cos(value);
  if (name == "tan") return std::tan(value);
  if (name == "exp") return std::exp(value);
  return name == "ln" ? std::log(value) : std::log10(value);
}

std::string lowered(std::string letter) {
  if (letter.size() == 1) letter[0] = static_cast<char>(letter[0] | 0x20);
  return letter;
}

void gather_letters(const Node& node, std::set<std::string>& letters) {
  if (node.is == Is::letter) letters.insert(node.text);
  for (const Node& part : node.parts) gather_letters(part, letters);
}

// One value for every letter.
struct Point {
  std::size_t number = 0;
  bool match_case = false;

  [[nodiscard]] std::string name_of(const std::string& letter) const {
    return match_case ? letter : lowered(letter);
  }

  // Points are near and far, for roots that exist only in a stretch. Some are whole, for (-1)^n,
  // and half have no negative letter.
  [[nodiscard]] Rounded of_letter(const std::string& letter) const {
    constexpr std::array reaches{3.0, 1.0, 9.0, 30.0, 3000.0};
    if (name_of(letter) == "e") return rounded(std::numbers::e, 0);
    if (letter == "π") return rounded(std::numbers::pi, 0);
    std::uint64_t stream = 0;
    for (const char byte : name_of(letter)) stream = stream << 8U | static_cast<std::uint8_t>(byte);
    Random random(number, stream);
    const double reach = reaches.at(number % reaches.size());
    const double size = reach * random.between(1, 1 << 30) / (1 << 30);
    const double sign = number % 2 == 1 && random.chance(0.6) ? -1 : 1;
    return {sign * (reach == 9 ? std::ceil(size) : size)};
  }

  [[nodiscard]] Rounded of(const Node& node) const {
    if (node.is == Is::number) return rounded(value_of(node.text), 0);
    if (node.is == Is::letter) return of_letter(node.text);
    Rounded result = of(node.parts.front());
    if (node.is == Is::negative) return {-result.value, result.error};
    if (node.is == Is::function) {
      return through([&](double value) { return function_value(node.text, value); }, result);
    }
    if (node.is == Is::power) return raised(result, of(node.parts.back()));
    if (node.is == Is::quotient) return times(result, inverse(of(node.parts.back())));
    for (const Node& part : node.parts | std::views::drop(1)) {
      result = (node.is == Is::sum ? plus : times)(result, of(part));
    }
    return result;
  }
};

// Overflow and underflow leave nothing to compare.
bool is_usable(Rounded one) {
  return std::isfinite(one.value + one.error) && (one.value == 0 || std::abs(one.value) > 1e-250);
}

}  // namespace

double value_of(std::string_view digits) {
  double whole = 0;
  double scale = 1;
  bool is_past_point = false;
  for (const char digit : digits) {
    if (is_past_point) scale *= 10;
    if (digit == '.') {
      is_past_point = true;
    } else {
      whole = whole * 10 + (digit - '0');
    }
  }
  return whole / scale;
}

bool is_equal(const Expression& key, const Expression& given) {
  std::set<std::string> letters;
  gather_letters(key.body, letters);
  Point point{.match_case = std::ranges::any_of(letters, [&](const std::string& letter) {
                return letter != lowered(letter) && letters.contains(lowered(letter));
              })};
  if (!key.subject.empty() && !given.subject.empty() &&
      point.name_of(key.subject) != point.name_of(given.subject)) {
    return false;
  }
  int agreed = 0;
  for (; point.number < points && agreed < enough_points; ++point.number) {
    const Rounded wanted = point.of(key.body);
    const Rounded got = point.of(given.body);
    if (!is_usable(wanted) || !is_usable(got)) continue;
    const double doubt = 4 * (wanted.error + got.error);
    if (std::abs(wanted.value - got.value) > doubt + 1e-250) return false;
    // Agreement counts only where rounding could not have hidden a difference.
    const bool is_nothing = std::abs(wanted.value) <= wanted.error;
    if (doubt <= (is_nothing ? 1e-9 : 1e-7 * std::abs(wanted.value))) ++agreed;
  }
  return agreed >= fewest_points;
}

}  // namespace qi::algebra
