#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <format>

#include "core/text.hpp"
#include "drills/maker.hpp"

// How each language writes numbers, money and sentences with maths in them.
namespace qi::drills {
namespace {

constexpr std::string_view hard_space = "\u00a0";
constexpr std::size_t longest_unbroken = 24;
constexpr std::string_view minus = "−";

bool has_decimal_comma(Language language) {
  return language == Language::fr || language == Language::es;
}

// In UTF-8, every Arabic letter begins with one of these two bytes.
bool has_arabic(std::string_view text) {
  return text.find_first_of("\xd8\xd9") != std::string_view::npos;
}

// An Arabic sentence would turn "7 − 2" round. Digits alone, and TeX, are safe.
std::string left_to_right(const std::string& part) {
  if (has_arabic(part) || part.starts_with("\\(") ||
      part.find_first_not_of("0123456789.,") == std::string::npos) {
    return part;
  }
  // These are U+2066 and U+2069, which a compiler will not have apart in a text.
  const std::string opening{'\xe2', '\x81', '\xa6'};
  const std::string closing{'\xe2', '\x81', '\xa9'};
  // A sum that ran on to the next line would be hard to follow.
  const bool is_short = length(part) <= longest_unbroken;
  return opening + (is_short ? boost::replace_all_copy(part, " ", hard_space) : part) + closing;
}

// The noun changes with the last two digits of its number.
std::string_view dirhams(Exact value) {
  const std::int64_t count = value.is_whole() ? value.whole() % 100 : 0;
  if (count < 3) return "درهم";
  return count <= 10 ? "دراهم" : "درهمًا";
}

}  // namespace

std::string Maker::number(Exact value, int least_places) const {
  const int places = std::max(value.places().value(), least_places);
  std::string digits =
      std::format("{:0{}}", std::abs((value * power(10, places)).whole()), places + 1);
  const bool comma = has_decimal_comma(language());
  auto whole = std::ssize(digits) - places;
  if (places > 0) digits.insert(whole, comma ? "," : ".");
  if (whole > 4) {
    while ((whole -= 3) > 0) digits.insert(whole, comma ? hard_space : ",");
  }
  return std::format("{}{}", value < 0 ? minus : "", digits);
}

std::string Maker::measure(Exact value, std::string_view unit) const {
  const bool close = unit.empty() || unit == "°" || (unit == "%" && !has_decimal_comma(language()));
  return std::format("{}{}{}", number(value), close ? "" : hard_space, unit);
}

std::string Maker::money(Exact value, std::string_view sign) const {
  const std::string amount = number(value, value.is_whole() ? 0 : 2);
  if (has_arabic(sign)) return std::format("{}{}{}", amount, hard_space, dirhams(value));
  if (language() == Language::en && sign != "DH") return std::format("{}{}", sign, amount);
  return std::format("{}{}{}", amount, hard_space, sign);
}

std::string Maker::filled(std::string_view pattern, const Texts& parts) {
  std::string text;
  std::size_t next = 0;
  for (const char letter : pattern) text += letter == '#' ? parts.at(next++) : std::string{letter};
  return text;
}

std::string Maker::typeset(const std::string& source) {
  std::string text = source;
  boost::replace_all(text, minus, "-");
  boost::replace_all(text, ",", "{,}");
  boost::replace_all(text, hard_space, "\\,");
  return "\\(" + text + "\\)";
}

std::string Maker::said(const Wording& wording, const Texts& parts) const {
  std::string pattern(wording.in(language()));
  if (language() == Language::fr) {
    boost::replace_all(pattern, " ?", "\u00a0?");
    boost::replace_all(pattern, " :", "\u00a0:");
  }
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '{') {
      text += pattern[at];
      continue;
    }
    const std::string& part = parts.at(pattern[at + 1] - '1');
    text += language() == Language::ar ? left_to_right(part) : part;
    at += 2;
  }
  return text;
}

std::string Maker::what_is(const std::string& maths) const {
  return say({"What is {1}?", "Combien font {1} ?", "¿Cuánto es {1}?", "ما ناتج {1}؟"}, maths);
}

std::string Maker::missing_in(const std::string& maths) const {
  return say({"What is the missing number? {1}", "Quel est le nombre qui manque ? {1}",
              "¿Qué número falta? {1}", "ما العدد الناقص؟ {1}"},
             maths);
}

std::string Maker::steps(const Texts& each) const {
  std::string text = each.front();
  for (const std::string& step : std::span(each).subspan(1))
    text = say({"{1}, then {2}", "{1}, puis {2}", "{1}, luego {2}", "{1}، ثم {2}"}, text, step);
  return say({"{1}.", "{1}.", "{1}.", "نحسب {1}."}, text);
}

std::string Maker::listed(const Texts& items) const {
  std::string text = items.front();
  for (std::size_t at = 1; at < items.size(); ++at) {
    constexpr Wording comma{", ", ", ", ", ", " و"};
    constexpr Wording last{" and ", " et ", " y ", " و"};
    (text += (at + 1 < items.size() ? comma : last).in(language())) += items[at];
  }
  return text;
}

std::string Maker::row(const Texts& numbers) const {
  std::string text = numbers.front();
  for (const std::string& each : std::span(numbers).subspan(1))
    (text += Wording{", ", "\u00a0; ", "; ", ", "}.in(language())) += each;
  return text;
}

std::string fraction(Exact value) {
  if (value.bottom == 1) return std::to_string(value.top);
  return std::format("\\dfrac{{{}}}{{{}}}", value.top, value.bottom);
}

std::string mixed_number(Exact value) {
  if (value.is_whole()) return std::to_string(value.whole());
  const std::string part = fraction({value.top % value.bottom, value.bottom});
  return value.whole() == 0 ? part : std::to_string(value.whole()) + part;
}

}  // namespace qi::drills
