#include "formats/class_list.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>

#include "core/text.hpp"
#include "room/names.hpp"

namespace qi::formats {
namespace {

// The pieces between any of the marks, less the blank ones.
std::vector<std::string> split(std::string_view text, std::string_view marks) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(marks), text.size());
    if (!folded(text.substr(0, end)).empty()) pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

// Without a byte order mark, quotation marks, or the number or bullet of a list.
std::string bare_cell(const std::string& cell) {
  std::string text = one_line(cell);
  for (const std::string_view lead : {"\ufeff", "•", "- ", "* "}) {
    if (text.starts_with(lead)) text.erase(0, lead.size());
  }
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits > 0 && digits < text.size() && std::string_view(".) ").contains(text[digits])) {
    text.erase(0, digits + 1);
  }
  std::erase(text, '"');
  return trimmed(text);
}

// E-mail addresses, dates and numbers are no part of a name, and are not kept.
bool is_not_a_name(const std::string& cell) {
  return cell.contains('@') || cell.find_first_not_of("0123456789/.-: ") == std::string::npos;
}

bool is_heading(const std::string& cell) {
  constexpr std::array headings{"name",     "names",   "pupil",    "pupils", "student",
                                "students", "surname", "forename", "nom",    "prénom",
                                "nombre",   "vorname", "الاسم"};
  const std::string text = folded(cell);
  return std::ranges::contains(headings, text) || text.ends_with(" name");
}

// "Sam, Bo, Ana" is three pupils but "Smith, Sam" is one, so a lone comma could be either.
Result<std::vector<std::string>> rows_of(std::string_view pasted) {
  std::vector<std::string> rows = split(pasted, "\r\n");
  if (rows.size() != 1) return rows;
  if (rows.front().contains(';')) return split(rows.front(), ";");
  std::vector<std::string> pieces = split(rows.front(), ",");
  if (pieces.size() != 2) return pieces;
  return refuse(Cause::malformed,
                "That could be one pupil or two. Put each pupil on a line of "
                "their own, or leave out the comma.");
}

}  // namespace

Result<std::vector<std::string>> read_class_list(std::string_view pasted) {
  if (pasted.size() > std::size_t{100} * 1024) {
    return refuse(Cause::too_large, "That list is too long. Paste the names alone.");
  }
  const Result<std::vector<std::string>> rows = rows_of(pasted);
  if (!rows) return rows;
  std::vector<std::string> names;
  for (const std::string& row : *rows) {
    auto cells =
        split(row, "\t;,") | std::views::transform(bare_cell) | std::ranges::to<std::vector>();
    if (names.empty() && std::ranges::any_of(cells, is_heading)) continue;
    std::erase_if(cells, is_not_a_name);
    if (cells.empty()) continue;
    const std::string name = cells | std::views::join_with(' ') | std::ranges::to<std::string>();
    if (length(name) > room::longest_name) {
      return refuse(Cause::bad_name,
                    std::format("\"{}\" is longer than {} characters. Paste only the "
                                "names, one to a line.",
                                name, room::longest_name));
    }
    names.push_back(name);
  }
  if (names.empty()) return refuse(Cause::malformed, "Paste the pupils' names, one to a line.");
  return names;
}

}  // namespace qi::formats
