#include "quiz/unit.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <format>
#include <ranges>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "quiz/typed.hpp"

namespace qi::quiz {
namespace {

constexpr std::string_view digits = "0123456789";

// Each row is a symbol and its names, in the singular and without accents.
constexpr auto names = std::to_array<std::string_view>({"m metre meter metro متر م",
                                                        "g gram gramme gramo غرام جرام غ",
                                                        "s second seconde segundo sec ثانية ث",
                                                        "l litre liter litro لتر",
                                                        "min minute minuto دقيقة",
                                                        "h hour hr heure hora ساعة",
                                                        "km كم كيلومتر",
                                                        "cm سم سنتيمتر",
                                                        "mm مم ملم",
                                                        "kg كغ كجم kilo",
                                                        "n newton",
                                                        "j joule julio",
                                                        "w watt vatio",
                                                        "v volt voltio",
                                                        "a amp ampere amperio",
                                                        "ω ohm ohmio",
                                                        "pa pascal",
                                                        "hz hertz hercio",
                                                        "mol mole",
                                                        "° degree deg degre grado درجة",
                                                        "c celsiu centigrade",
                                                        "f fahrenheit",
                                                        "k kelvin",
                                                        "% percent pourcent ٪",
                                                        "€ euro eur",
                                                        "$ dollar dolar dolare usd",
                                                        "£ gbp",
                                                        "in inch inche",
                                                        "ft foot feet",
                                                        "mi mile"});

constexpr auto prefixes = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"kilo", "k"}, {"centi", "c"}, {"milli", "m"}, {"mili", "m"}, {"deci", "d"}});

bool is_among(std::string_view word, std::string_view row) {
  return std::ranges::any_of(row | std::views::split(' '),
                             [&](const auto& name) { return std::string_view(name) == word; });
}

std::string symbol_of(std::string word) {
  // "ms" is not a plural, but "cms" and "hrs" are.
  if (word.size() > 2 && word.ends_with('s')) word.pop_back();
  for (const std::string_view row : names) {
    if (is_among(word, row)) return std::string(row.substr(0, row.find(' ')));
  }
  for (const auto& [prefix, letter] : prefixes) {
    if (word.starts_with(prefix))
      return std::string(letter) + symbol_of(word.substr(prefix.size()));
  }
  return word;
}

std::vector<std::string> words_of(std::string_view unit) {
  std::string text = " " + plain_signs(unit) + " ";
  boost::replace_all(text, "º", "°");
  text = " " + without_accents(folded(text)) + " ";
  for (const auto& [from, to] :
       std::to_array<std::pair<std::string_view, std::string_view>>({{" kph ", "km/h"},
                                                                     {" mph ", "mi/h"},
                                                                     {" per cent ", "%"},
                                                                     {"/", " / "},
                                                                     {"^", " "},
                                                                     {"*", " "},
                                                                     {"·", " "},
                                                                     {".", " "},
                                                                     {"(", " "},
                                                                     {")", " "}})) {
    boost::replace_all(text, from, to);
  }
  std::vector<std::string> words;
  for (const auto part : text | std::views::split(' ')) {
    // A power may follow with no sign, as in "cm2" and "s-1".
    const std::string_view word(part);
    const std::size_t power = word.find_last_not_of("-0123456789") + 1;
    if (power > 0) words.emplace_back(word.substr(0, power));
    if (power < word.size()) words.emplace_back(word.substr(power));
  }
  return words;
}

// The power to which a word raises the unit before it, or 0.
int power_in(std::string_view word) {
  if (is_among(word, "squared carre carres cuadrado cuadrados مربع")) return 2;
  if (is_among(word, "cubed cube cubes cubico cubicos مكعب")) return 3;
  int power = 0;
  if (word.size() < 3) std::from_chars(word.data(), word.data() + word.size(), power);
  return power;
}

// Symbols are run together, so that "N m" is "Nm" and "m/s" is "ms-1".
std::string spelling_of(std::string_view unit) {
  std::vector<std::pair<std::string, int>> parts;
  int side = 1;
  int next = 1;
  for (const std::string& word : words_of(unit)) {
    if (is_among(word, "/ per par por")) {
      side = -1;
    } else if (is_among(word, "square sq cubic")) {
      next = word == "cubic" ? 3 : 2;
    } else if (const int power = power_in(word); power != 0 && !parts.empty()) {
      parts.back().second = side * power;
    } else if (side < 0 && !parts.empty() && parts.back() == std::pair{symbol_of(word), -1}) {
      parts.back().second = -2;
    } else {
      parts.emplace_back(symbol_of(word), side * std::exchange(next, 1));
    }
  }
  std::string spelling;
  for (const auto& [symbol, power] : parts) {
    spelling += power == 1 ? symbol : std::format("{}{}", symbol, power);
  }
  return spelling;
}

// The m of milli or the M of mega, if it stands before a capital that is not the litre's.
char prefix_of(std::string_view unit) {
  const bool has_one = unit.find_first_of("mM") == 0 && unit.find_first_of("AHJNPVW", 1) == 1;
  return has_one ? unit.front() : '\0';
}

}  // namespace

Measure split_unit(std::string_view typed) {
  const std::string text = plain_signs(typed);
  const std::size_t first = text.find_first_of(digits);
  if (first == nowhere) return {.number = text};
  const std::size_t start = std::string_view(text).substr(0, first).find_last_not_of("+-., ") + 1;
  const std::size_t sign = std::min(text.find_first_not_of("+- "), start);
  std::size_t end = first;
  // Signs belong to the number only where digits follow, as in "3*10^8" and "3e-2".
  for (std::size_t digit = first; digit != nowhere; digit = text.find_first_of(digits, end)) {
    const std::string_view between = std::string_view(text).substr(end, digit - end);
    if (between.find_first_not_of(" .,'/*^+-eE") != nowhere) break;
    end = digit + 1;
  }
  return {.number = trimmed(text.substr(0, sign) + text.substr(start, end - start)),
          .unit = trimmed(text.substr(sign, start - sign) +
                          (text.substr(end) == "." ? "" : text.substr(end)))};
}

bool same_unit(std::string_view one, std::string_view other) {
  const char first = prefix_of(one);
  const char second = prefix_of(other);
  return (first == second || first == '\0' || second == '\0') &&
         spelling_of(one) == spelling_of(other);
}

}  // namespace qi::quiz
