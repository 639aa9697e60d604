#include "formats/csv.hpp"

#include <algorithm>
#include <ranges>

#include "core/text.hpp"

namespace qi::formats {
namespace {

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

}  // namespace

std::string text_cell(const std::string& text) {
  std::string cell = would_be_changed(text) ? "\"'" : "\"";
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
