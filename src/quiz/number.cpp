#include "quiz/number.hpp"

#include <unicode/uloc.h>
#include <unicode/unum.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <ranges>

#include "core/text.hpp"
#include "quiz/typed.hpp"

namespace qi::quiz {
namespace {

bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == nowhere;
}

// Any marks in a whole number must be alike and part it in threes, as in 12,345,678, or in the
// Indian way, as in 1,23,45,678.
bool is_well_grouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(",.' ");
  if (first == nowhere) return is_digits(whole);
  if (first == 0 || first > 3 || whole.front() == '0') return false;
  const auto groups =
      whole | std::views::split(whole[first]) | std::ranges::to<std::vector<std::string>>();
  const auto middle = std::span(groups).subspan(1, groups.size() - 2);
  const auto all_have = [&](std::size_t size) {
    return std::ranges::all_of(middle, [&](const auto& group) { return group.size() == size; });
  };
  return std::ranges::all_of(groups, is_digits) && groups.back().size() == 3 &&
         (all_have(3) || (all_have(2) && first < 3 && whole[first] == ','));
}

std::optional<std::string> with_decimal_mark(std::string_view written, char mark) {
  const std::size_t point = std::min(written.find(mark), written.size());
  const std::string_view decimals = written.substr(std::min(point + 1, written.size()));
  if (!is_well_grouped(written.substr(0, point)) || !is_digits(decimals)) return std::nullopt;
  std::string digits(written.substr(0, point));
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
  if (!decimals.empty()) (digits += '.') += decimals;
  return digits.empty() ? std::nullopt : std::optional{digits};
}

std::optional<double> parsed(const std::optional<std::string>& digits) {
  if (!digits) return std::nullopt;
  double value = 0;
  const char* end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value);
  return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

std::string_view without_spaces_around(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// Takes any sign off the front, and returns it as 1 or -1.
double take_sign(std::string_view& text) {
  text = without_spaces_around(text);
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text = without_spaces_around(text.substr(1));
  return sign;
}

// "3/4", or "1 1/2" with its whole number.
std::optional<double> fraction(std::string_view above, std::string_view below,
                               Thousands thousands) {
  const auto value = [&](std::string_view part) {
    return parsed(plain_digits(without_spaces_around(part), thousands));
  };
  above = without_spaces_around(above);
  const std::size_t gap = above.rfind(' ');
  const bool mixed = gap != nowhere && above[gap + 1] != '0' && is_digits(above.substr(gap + 1));
  const double sign = mixed ? 1 : take_sign(below);
  const std::optional<double> whole = mixed ? value(above.substr(0, gap)) : 0;
  const std::optional<double> top = value(mixed ? above.substr(gap) : above);
  const std::optional<double> bottom = value(below);
  if (!whole || !top || !bottom || *bottom == 0) return std::nullopt;
  return sign * (*whole * *bottom + *top) / *bottom;
}

// "3e8", "3*10^8" or "10^8".
std::optional<double> standard_form(std::string text, Thousands thousands) {
  std::erase(text, ' ');
  if (text.starts_with("10^")) text.insert(0, "1*");
  const std::size_t times = text.find("*10^");
  const std::size_t split = std::min(times, text.find_first_of("eE"));
  if (split == nowhere) return std::nullopt;
  // One digit stands before the mark, so here a mark never parts thousands.
  const std::optional<std::string> digits = plain_digits(
      text.substr(0, split), text.find_first_of(".,") == 1 ? Thousands::neither : thousands);
  if (!digits) return std::nullopt;
  return parsed(*digits + "e" + text.substr(split + (split == times ? 4 : 1)));
}

}  // namespace

Thousands thousands_in(std::string_view language) {
  UErrorCode status = U_ZERO_ERROR;
  std::array<char, ULOC_FULLNAME_CAPACITY + 1> locale{};
  int understood = 0;
  uloc_forLanguageTag(std::string(language).c_str(), locale.data(), ULOC_FULLNAME_CAPACITY,
                      &understood, &status);
  uloc_setKeywordValue("numbers", "latn", locale.data(), ULOC_FULLNAME_CAPACITY, &status);
  const std::unique_ptr<UNumberFormat, void (*)(UNumberFormat*)> format(
      unum_open(UNUM_DECIMAL, nullptr, 0, locale.data(), nullptr, &status), unum_close);
  std::array<char16_t, 8> symbol{};
  unum_getSymbol(format.get(), UNUM_GROUPING_SEPARATOR_SYMBOL, symbol.data(), 7, &status);
  if (U_FAILURE(status) != 0 || understood != std::ssize(language)) return Thousands::comma;
  const std::u16string_view mark = symbol.data();
  if (mark == u",") return Thousands::comma;
  return mark == u"." ? Thousands::point : Thousands::neither;
}

std::optional<std::string> plain_digits(std::string_view written, Thousands thousands) {
  const std::optional<std::string> by_point = with_decimal_mark(written, '.');
  const std::optional<std::string> by_comma = with_decimal_mark(written, ',');
  if (!by_point || !by_comma) return by_point ? by_point : by_comma;
  if (written.contains(',')) return thousands == Thousands::comma ? by_point : by_comma;
  return thousands == Thousands::point ? by_comma : by_point;
}

std::optional<double> typed_value(std::string_view text, Thousands thousands) {
  const std::string plain = is_digits(text) ? std::string(text) : plain_signs(text);
  std::string_view rest = plain;
  if (rest.ends_with('.') && !rest.ends_with("..")) rest.remove_suffix(1);
  const double sign = take_sign(rest);
  const std::size_t slash = rest.find('/');
  std::optional<double> value =
      slash != nowhere ? fraction(rest.substr(0, slash), rest.substr(slash + 1), thousands)
                       : parsed(plain_digits(rest, thousands));
  if (!value) value = standard_form(std::string(rest), thousands);
  return value && std::isfinite(*value) ? std::optional{sign * *value} : std::nullopt;
}

std::optional<double> key_value(std::string_view text) {
  // Sets hold plain decimals with spaces anywhere, as in "3.141 59".
  if (const std::vector<double> values = readings(text); !values.empty()) {
    return values.size() == 1 ? std::optional{values.front()} : std::nullopt;
  }
  const std::optional<double> value = typed_value(text, Thousands::comma);
  return value == typed_value(text, Thousands::neither) ? value : std::nullopt;
}

std::vector<double> readings(std::string_view text) {
  std::string digits = folded(text);
  if (digits.find_first_not_of("0123456789.,+- ") != nowhere) return {};
  // Folding is quick, but has flattened the power in "10³".
  if (digits != text) digits = plain_signs(text);
  std::erase(digits, ' ');
  std::string_view rest = digits;
  const double sign = take_sign(rest);
  std::vector<double> values;
  for (const Thousands thousands : {Thousands::comma, Thousands::neither}) {
    const std::optional<double> value = parsed(plain_digits(rest, thousands));
    if (value && !std::ranges::contains(values, sign * *value)) values.push_back(sign * *value);
  }
  return values;
}

}  // namespace qi::quiz
