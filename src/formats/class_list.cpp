#include "formats/class_list.hpp"

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <format>
#include <optional>
#include <ranges>

#include "core/text.hpp"
#include "room/names.hpp"

namespace qi::formats {
namespace {

using Texts = std::vector<std::string>;

// Without a byte order mark, or the number or bullet of a list.
std::string bare_cell(const std::string& cell) {
  std::string text = one_line(cell);
  for (const std::string_view lead : {"\ufeff", "•", "- ", "* "}) {
    if (text.starts_with(lead)) text.erase(0, lead.size());
  }
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits > 0 && digits < text.size() && std::string_view(".) ").contains(text[digits])) {
    text.erase(0, digits + 1);
  }
  return trimmed(text);
}

// The pieces of text between any of the marks, which do not count inside quotation marks.
Texts split(const std::string& text, const std::string& marks, const std::string& quote = "\"") {
  const boost::tokenizer<boost::escaped_list_separator<char>> pieces(
      text, boost::escaped_list_separator<char>("", marks, quote));
  return {pieces.begin(), pieces.end()};
}

Texts cells_of(const std::string& row, const std::string& marks) {
  return split(row, marks) | std::views::transform(bare_cell) | std::ranges::to<Texts>();
}

// Blanks, e-mail addresses, dates and numbers.
bool is_no_name(const std::string& cell) {
  const std::string text = folded(cell);
  return text.contains('@') || text.find_first_not_of("0123456789/.-: `") == std::string::npos;
}

// Where a table keeps its names, given name first.
struct Columns {
  std::string separator;
  std::vector<std::size_t> positions;
};

std::optional<Columns> read_heading(const std::string& row) {
  const std::size_t mark = row.find_first_of("\t;,");
  Columns columns{mark == std::string::npos ? "\t" : row.substr(mark, 1), {}};
  const Texts cells = cells_of(row, columns.separator);
  for (const Texts& labels :
       {Texts{"first name", "firstname", "forename", "given name", "prénom", "nombre", "vorname"},
        Texts{"name", "names", "full name", "pupil", "pupils", "pupil name", "student", "students",
              "student name", "الاسم"},
        Texts{"last name", "lastname", "surname", "family name", "nom", "apellidos", "nachname"}}) {
    const auto found = std::ranges::find_first_of(cells, labels, {}, folded);
    if (found != cells.end()) columns.positions.push_back(found - cells.begin());
  }
  // Beside both parts of a name, the whole of it adds nothing.
  if (columns.positions.size() == 3) columns.positions.erase(columns.positions.begin() + 1);
  return columns.positions.empty() ? std::nullopt : std::optional{columns};
}

// Other columns may hold private notes, and a name is shown to the class. So they are left out by
// their headings or, without headings, refused.
Result<std::string> name_in(const std::string& row, const std::optional<Columns>& columns) {
  const Texts cells = cells_of(row, columns ? columns->separator : "\t;,");
  Texts parts = columns ? Texts{} : cells;
  if (columns) {
    for (const std::size_t position : columns->positions) {
      if (position < cells.size()) parts.push_back(cells[position]);
    }
  }
  std::erase_if(parts, is_no_name);
  const std::string name = parts | std::views::join_with(' ') | std::ranges::to<std::string>();
  if (parts.size() > 2) {
    return refuse(Cause::malformed, std::format("\"{}\" seems to be more than a name. Paste only "
                                                "the names, or the headings too.",
                                                name));
  }
  if (length(name) > room::longest_name) {
    return refuse(Cause::bad_name, std::format("\"{}\" is longer than {} characters. Paste only "
                                               "the names, one to a line.",
                                               name, room::longest_name));
  }
  return name;
}

// "Sam, Bo, Ana" is three pupils but "Smith, Sam" is one, so a lone comma could be either.
Result<Texts> rows_of(std::string_view pasted) {
  Texts rows = split(std::string(pasted), "\r\n", "");
  std::erase_if(rows, [](const std::string& row) { return folded(row).empty(); });
  if (rows.size() != 1 || read_heading(rows.front())) return rows;
  if (rows.front().contains(';')) return split(rows.front(), ";");
  Texts pieces = split(rows.front(), ",");
  if (pieces.size() != 2) return pieces;
  return refuse(Cause::malformed,
                "That could be one pupil or two. Put each pupil on a line of "
                "their own, or leave out the comma.");
}

}  // namespace

Result<Texts> read_class_list(std::string_view pasted) {
  if (pasted.size() > std::size_t{100} * 1024) {
    return refuse(Cause::too_large, "That list is too long. Paste the names alone.");
  }
  Result<Texts> rows = rows_of(pasted);
  if (!rows) return rows;
  // Whatever stands above the first heading is a title.
  std::optional<Columns> columns;
  const auto is_heading = [](const std::string& row) { return read_heading(row).has_value(); };
  if (const auto heading = std::ranges::find_if(*rows, is_heading); heading != rows->end()) {
    columns = read_heading(*heading);
    rows->erase(rows->begin(), heading);
    std::erase_if(*rows, is_heading);
  }
  Texts names;
  for (const std::string& row : *rows) {
    const Result<std::string> name = name_in(row, columns);
    if (!name) return pass_on(name);
    if (!name->empty()) names.push_back(*name);
  }
  if (names.empty()) return refuse(Cause::malformed, "Paste the pupils' names, one to a line.");
  return names;
}

}  // namespace qi::formats
