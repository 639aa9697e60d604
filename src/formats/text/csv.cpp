#include "formats/text/csv.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "formats/text/scan.hpp"

namespace qi::formats {
namespace {

bool ends_cell(std::string_view text, std::string_view separator) {
  return text.empty() || text.starts_with(separator) || text[0] == '\n' || text[0] == '\r';
}

void skip_padding(std::string_view& text, std::string_view separator) {
  while (text.starts_with(' ') && !text.starts_with(separator)) text.remove_prefix(1);
}

// Quotation marks count only if they wrap the whole cell. Quizlet's lists do not escape them.
std::optional<std::string> take_quoted(std::string_view& text, std::string_view separator) {
  if (!text.starts_with('"')) return std::nullopt;
  std::size_t close = text.find('"', 1);
  while (close != nowhere && text.substr(close).starts_with("\"\""))
    close = text.find('"', close + 2);
  if (close == nowhere) return std::nullopt;
  std::string_view rest = text.substr(close + 1);
  skip_padding(rest, separator);
  if (!ends_cell(rest, separator)) return std::nullopt;
  return replaced(std::exchange(text, rest).substr(1, close - 1), "\"\"", "\"");
}

// A spreadsheet would run "=1+1", and would turn "1/2" into a date and "007" into 7.
bool would_be_changed(const std::string& cell) {
  const std::string text = folded(cell.substr(std::min(cell.find_first_not_of('\''), cell.size())));
  if (text.empty()) return false;
  if (std::string_view("=+-@").contains(text.front())) return true;
  const bool plain = text.size() <= 11 && (text.size() == 1 || text.front() != '0') &&
                     text.find_first_not_of("0123456789") == std::string::npos;
  return !plain && text.find_first_of("0123456789") != std::string::npos &&
         text.find_first_not_of("0123456789/-:.,%e ") == std::string::npos;
}

// A number such as "-12" or "0,5", with no more digits than a spreadsheet shows.
struct Decimal {
  std::string_view whole;
  char mark = 0;
  std::string_view fraction;

  [[nodiscard]] bool could_be_thousands() const { return fraction.size() == 3 && whole != "0"; }

  // Where the comma marks decimals, "3.5" can be the third of May.
  [[nodiscard]] bool could_be_date() const {
    const auto is_up_to = [](std::string_view digits, int most) {
      const int value = digits.size() <= 2 ? std::stoi(std::string(digits)) : 0;
      return value >= 1 && value <= most;
    };
    return mark == '.' && is_up_to(whole, 31) && (is_up_to(fraction, 12) || fraction.size() == 4);
  }
};

std::optional<Decimal> decimal_in(std::string_view text) {
  const auto are_digits = [](std::string_view part) {
    return !part.empty() && part.find_first_not_of("0123456789") == nowhere;
  };
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t mark = text.find_first_of(".,");
  const std::string_view whole = text.substr(0, mark);
  if (!are_digits(whole) || whole.size() > 11 || text.size() > 16 ||
      (whole.size() > 1 && whole.starts_with('0')))
    return std::nullopt;
  if (mark == nowhere) return Decimal{whole};
  if (!are_digits(text.substr(mark + 1))) return std::nullopt;
  return Decimal{whole, text[mark], text.substr(mark + 1)};
}

char decimal_mark(bool semicolons) {
  return semicolons ? ',' : '.';
}

}  // namespace

bool needs_guard(const std::string& text, bool semicolons) {
  const std::optional<Decimal> number = decimal_in(text);
  if (!number) return would_be_changed(text);
  return number->mark != decimal_mark(semicolons) &&
         (number->could_be_thousands() || number->could_be_date());
}

std::string respelt(std::string text, bool semicolons) {
  const std::optional<Decimal> number = decimal_in(text);
  if (number && number->mark != 0 && !number->could_be_thousands())
    text[text.find(number->mark)] = decimal_mark(semicolons);
  return text;
}

std::string take_cell(std::string_view& text, std::string_view separator) {
  skip_padding(text, separator);
  if (auto quoted = take_quoted(text, separator)) return std::move(*quoted);
  const std::string_view start = text;
  while (!ends_cell(text, separator)) text.remove_prefix(1);
  return std::string(start.substr(0, start.size() - text.size()));
}

std::string text_cell(const std::string& text, bool semicolons) {
  std::string cell = needs_guard(text, semicolons) ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string without_guard(std::string cell) {
  if (cell.starts_with('\'') && would_be_changed(cell)) cell.erase(0, 1);
  return cell;
}

std::string csv_line(const std::vector<std::string>& cells, bool semicolons) {
  return (cells | std::views::join_with(semicolons ? ';' : ',') | std::ranges::to<std::string>()) +
         "\r\n";
}

}  // namespace qi::formats
