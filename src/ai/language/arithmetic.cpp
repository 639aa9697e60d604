#include "ai/language/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "quiz/number.hpp"

namespace qi::ai {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr double no_value = std::numeric_limits<double>::quiet_NaN();
constexpr std::string_view digits = "0123456789";
// In plain form, ":" divides, "/" makes a fraction and "#" takes a square root.
constexpr std::string_view sum_characters = "0123456789+-*/:^#%()., ";

// Folding would turn 3² into 32, and 1½ into 11/2.
constexpr auto before_folding = std::to_array<Spelling>({{"⁰", "^0"},
                                                         {"¹", "^1"},
                                                         {"²", "^2"},
                                                         {"³", "^3"},
                                                         {"⁴", "^4"},
                                                         {"⁵", "^5"},
                                                         {"⁶", "^6"},
                                                         {"⁷", "^7"},
                                                         {"⁸", "^8"},
                                                         {"⁹", "^9"},
                                                         {"½", " 1/2"},
                                                         {"¼", " 1/4"},
                                                         {"¾", " 3/4"},
                                                         {"⅓", " 1/3"},
                                                         {"⅔", " 2/3"},
                                                         {":", ";"},
                                                         {"#", ";"}});

constexpr auto after_folding = std::to_array<Spelling>({{"×", "*"},
                                                        {"·", "*"},
                                                        {"÷", ":"},
                                                        {" / ", " : "},
                                                        {"√", "#"},
                                                        {"**", "^"},
                                                        {"square root of ", "#"},
                                                        {" plus ", " + "},
                                                        {" minus ", " - "},
                                                        {" times ", " * "},
                                                        {" multiplied by ", " * "},
                                                        {" divided by ", " : "},
                                                        {" to the power of ", "^"},
                                                        {" squared", "^2"},
                                                        {" cubed", "^3"},
                                                        {" percent", "%"},
                                                        {" per cent", "%"}});

bool is_digit(char character) {
  return digits.contains(character);
}

// "x" and "of" multiply only between two numbers.
void multiply_at(std::string& text, std::string_view word) {
  for (std::size_t at = text.find(word, 1); at != std::string::npos; at = text.find(word, at + 1)) {
    const std::size_t before = text.find_last_not_of(" )%", at - 1);
    const std::size_t after = text.find_first_not_of(" (", at + word.size());
    if (before != std::string::npos && after != std::string::npos && is_digit(text[before]) &&
        is_digit(text[after])) {
      text.replace(at, word.size(), "*");
    }
  }
}

std::string plain_form(std::string_view written) {
  std::string text(written);
  for (const auto& [from, to] : before_folding) boost::replace_all(text, from, to);
  text = folded(text);
  for (const auto& [from, to] : after_folding) boost::replace_all(text, from, to);
  multiply_at(text, "x");
  multiply_at(text, "of");
  return text;
}

// Reads a sum in plain form. What it cannot read has no value, which spreads to the whole.
class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  std::optional<double> whole() {
    const double value = sum();
    if (!std::isfinite(value) || rest_.find_first_not_of(' ') != std::string_view::npos) return {};
    return value;
  }

 private:
  bool take(char wanted) {
    const std::size_t at = rest_.find_first_not_of(' ');
    if (at == std::string_view::npos || rest_[at] != wanted) return false;
    rest_.remove_prefix(at + 1);
    return true;
  }

  double sum() {
    for (double value = product();;) {
      if (take('+')) {
        value += product();
      } else if (take('-')) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  double product() {
    for (double value = fraction();;) {
      if (take('*')) {
        value *= fraction();
      } else if (take(':')) {
        value /= fraction();
      } else {
        return value;
      }
    }
  }

  // A fraction binds tighter than division, so that 1/2 ÷ 1/4 is 2.
  double fraction() {
    double value = power();
    while (take('/')) value /= power();
    return value;
  }

  double power() {
    if (take('-')) return -power();
    if (take('#')) return std::sqrt(power());
    const double value = operand();
    if (!take('^')) return value;
    const double exponent = take('-') ? -operand() : operand();
    // 2¹⁰ arrives as 2^1^0, so a tower of powers is left unread.
    return std::isnan(value + exponent) ? no_value : std::pow(value, exponent);
  }

  double operand() {
    const double value = take('(') ? bracketed() : mixed_number();
    return take('%') ? value / 100 : value;
  }

  double bracketed() {
    const double value = sum();
    return take(')') ? value : no_value;
  }

  double mixed_number() {
    const double value = number();
    if (rest_.size() < 2 || rest_[0] != ' ' || !is_digit(rest_[1])) return value;
    const double above = number();
    return take('/') ? value + above / number() : no_value;
  }

  double number() {
    take_spaces();
    const std::string_view written = rest_.substr(0, rest_.find_first_not_of("0123456789.,"));
    rest_.remove_prefix(written.size());
    const std::vector<double> values = quiz::readings(written);
    return values.size() == 1 ? values.front() : no_value;
  }

  void take_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

  std::string_view rest_;
};

std::string_view without_edges(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" ,");
  if (start == std::string_view::npos) return {};
  return text.substr(start, text.find_last_not_of(" ,.") + 1 - start);
}

bool has_operator(std::string_view sum) {
  return sum.starts_with('#') || sum.find_first_of("+-*/:^", 1) != std::string_view::npos;
}

// The stretch of sum characters around a position.
std::string_view stretch_at(std::string_view text, std::size_t at) {
  const std::size_t start = text.find_last_not_of(sum_characters, at) + 1;
  return text.substr(start, text.find_first_not_of(sum_characters, at) - start);
}

bool is_close(double first, double second) {
  return std::abs(first - second) <= 1e-9 * std::max(std::abs(first), std::abs(second));
}

bool is_equation_false(std::string_view before, std::string_view after) {
  const std::size_t start = before.find_last_not_of(sum_characters) + 1;
  std::string_view left = before.substr(start);
  std::string_view right = after.substr(0, after.find_first_not_of(sum_characters));
  // A letter at either end is algebra or a unit, and "remainder" makes a division something else.
  const std::string_view beyond = after.substr(right.size());
  if (start > 0 && before[start - 1] != '=' && !left.starts_with(' ')) return false;
  if (!beyond.empty() && is_digit(right.empty() ? '0' : right.back())) return false;
  if (beyond.starts_with("r ") || beyond.substr(0, 20).contains("remainder")) return false;
  for (const std::string_view stop : {", ", ". "}) {
    if (left.contains(stop)) left.remove_prefix(left.rfind(stop) + 2);
    right = right.substr(0, right.find(stop));
  }
  left = without_edges(left);
  const auto value = Reader(left).whole();
  if (!value || left.starts_with('-') || !has_operator(left) ||
      !Reader(without_edges(right)).whole()) {
    return false;
  }
  return !gives(without_edges(right), *value);
}

}  // namespace

std::optional<double> compute(std::string_view text) {
  return Reader(without_edges(plain_form(text))).whole();
}

std::optional<double> sum_asked(std::string_view question, std::span<const std::string> sum_words) {
  const std::string text = plain_form(question);
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string::npos) return {};
  const std::string_view sum = stretch_at(text, first);
  const std::size_t start = text.find(sum);
  const std::string_view after = std::string_view(text).substr(start + sum.size());
  const auto is_filler = [&](const std::string& word) {
    return std::ranges::contains(sum_words, word);
  };
  if (!has_operator(without_edges(sum)) || after.contains('!') ||
      !std::ranges::all_of(words(text.substr(0, start).append(" ").append(after)), is_filler)) {
    return {};
  }
  return Reader(without_edges(sum)).whole();
}

std::optional<double> amount_in(std::string_view choice) {
  const std::string text = plain_form(choice);
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string::npos) return {};
  const std::string_view amount = stretch_at(text, first);
  const std::size_t start = text.find(amount);
  const std::string unit = text.substr(start + amount.size());
  const std::size_t another = unit.find_first_of(digits);
  if (!words(text.substr(0, start)).empty() ||
      (another != std::string::npos && unit[another - 1] != '^')) {
    return {};
  }
  return Reader(without_edges(amount)).whole();
}

bool gives(std::string_view choice, double value) {
  const auto amount = amount_in(choice);
  if (!amount) return false;
  if (is_close(*amount, value)) return true;
  const std::size_t point = choice.find_first_of(".,");
  if (point == std::string_view::npos) return false;
  const std::size_t places =
      std::min(choice.find_first_not_of(digits, point + 1), choice.size()) - point - 1;
  const double unit = std::pow(10.0, -static_cast<double>(places + (choice.contains('%') ? 2 : 0)));
  return places > 0 && std::abs(*amount - value) <= unit * 0.500001;
}

bool has_false_equation(std::string_view written) {
  const std::string plain = plain_form(written);
  const std::string_view text = plain;
  for (std::size_t at = text.find('='); at != std::string::npos; at = text.find('=', at + 1)) {
    if (is_equation_false(text.substr(0, at), text.substr(at + 1))) return true;
  }
  return false;
}

}  // namespace qi::ai
