#include "formats/class_list/list_table.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/class_list/list_words.hpp"
#include "formats/class_list/name_cell.hpp"
#include "formats/text/csv.hpp"

namespace qi::formats {
namespace {

using enum NamePart;
using Rows = std::vector<Texts>;
using Body = std::span<const Texts>;
constexpr std::size_t most_columns = 200;
constexpr std::size_t most_titles = 30;

std::ptrdiff_t filled(const Texts& row) {
  return std::ssize(row) - std::ranges::count(row, "");
}

Rows split(std::string_view text, std::string_view separator) {
  Rows rows;
  while (!text.empty()) {
    Texts row{one_line(take_cell(text, separator))};
    while (text.starts_with(separator)) {
      text.remove_prefix(separator.size());
      const std::string cell = take_cell(text, separator);
      if (row.size() < most_columns) row.push_back(one_line(cell));
    }
    take_line(text);
    if (filled(row) > 0) rows.push_back(std::move(row));
  }
  return rows;
}

// Arabic has a comma and a semicolon of its own, and a printed list has spaces for tabs.
std::string with_plain_marks(std::string_view pasted) {
  const std::string text = replaced(replaced(replaced(pasted, "\ufeff", ""), "،", ","), "؛", ";");
  if (text.find_first_of("\t;|") != std::string::npos) return text;
  Texts lines;
  for (const std::string& line : pieces_of(text, "\r\n")) {
    const bool spaced = !line.contains(',') && line.find("   ") > 4;
    lines.push_back(spaced ? joined(pieces_of(replaced(line, "   ", "\t"), "\t"), "\t") : line);
  }
  return joined(lines, "\n");
}

bool names_pupils(const std::string& cell) {
  return part_headed(cell).value_or(unused) != unused;
}

// "Student" is also what a column of roles says of each pupil.
bool is_heading(const Rows& rows, std::size_t at) {
  const Texts& row = rows[at];
  const auto known =
      std::ranges::count_if(row, [](const auto& cell) { return !!part_headed(cell); });
  for (const auto [column, cell] : numbered(row)) {
    const bool repeats =
        (at + 1 < rows.size() && cell_at(rows[at + 1], column) == cell) ||
        (at > 0 && filled(rows[at - 1]) > 1 && cell_at(rows[at - 1], column) == cell);
    const bool is_surname = could_be_surname(cell) && known == 1 && filled(row) > 1;
    if (names_pupils(cell) && !repeats && !is_surname) return true;
  }
  return false;
}

std::optional<std::size_t> find_heading(const Rows& rows, std::ptrdiff_t fewest_cells) {
  for (std::size_t at = 0; at < std::min(rows.size(), most_titles); ++at) {
    if (filled(rows[at]) >= fewest_cells && is_heading(rows, at)) return at;
  }
  return std::nullopt;
}

Texts names_under(Body rows, std::size_t column) {
  Texts names;
  for (const Texts& row : rows) names.push_back(name_in(cell_at(row, column)));
  std::erase(names, "");
  return names;
}

bool are_most(const Texts& texts, auto holds) {
  return 2 * std::ranges::count_if(texts, holds) > std::ssize(texts);
}

// A later column with the same heading is a parent's, or the same name in another script.
std::vector<NamePart> headed_parts(const Texts& heading, Body rows) {
  std::vector<NamePart> parts;
  for (const auto [column, cell] : numbered(heading)) {
    const NamePart part = part_headed(cell).value_or(unused);
    const bool is_second = part == family && is_one_of_two_surnames(cell) &&
                           std::ranges::count(parts, family) == 1 &&
                           std::ranges::find(heading, cell) - heading.begin() == column;
    const bool is_used = part != unused && (is_second || !std::ranges::contains(parts, part)) &&
                         !names_under(rows, column).empty();
    parts.push_back(is_used ? part : unused);
  }
  const auto has = [&](NamePart part) { return std::ranges::contains(parts, part); };
  if (has(given) && (has(family) || has(preferred_family)))
    std::ranges::replace(parts, whole, unused);
  if (has(whole) && !has(given) && !has(family))
    std::ranges::replace(parts, preferred_given, unused);
  return parts;
}

// Whether a column beside the names holds something else: notes, a sex, a form or a user name.
bool is_aside(const Texts& cells, const Texts& names) {
  const std::set<std::string> different(cells.begin(), cells.end());
  const auto is_sex = [](const std::string& cell) {
    return cell.size() == 1 && std::string_view("MFHG").contains(cell);
  };
  return std::ranges::any_of(cells, is_remark) ||
         (cells.size() > 1 && std::ranges::all_of(cells, is_sex)) ||
         (cells.size() > 2 && 3 * different.size() <= cells.size()) ||
         (are_most(names, is_written_as_name) && !are_most(cells, is_written_as_name));
}

// A name is shown to the class, so a second column joins it only if it can be nothing else.
void guess_parts(ListTable& table, bool surname_first) {
  const Body rows = Body(table.rows).subspan(table.layout.has_heading ? 1 : 0);
  std::vector<NamePart>& parts = table.layout.parts;
  std::vector<std::size_t> found;
  Texts names;
  for (std::size_t column = 0; column < parts.size(); ++column) {
    if (table.layout.has_heading && part_headed(cell_at(table.rows.front(), column))) continue;
    const Texts cells = names_under(rows, column);
    if (cells.empty()) continue;
    // A code or a title may stand before the names.
    const bool is_better =
        !are_most(names, is_written_as_name) && are_most(cells, is_written_as_name);
    if (found.empty() || is_better || 2 * names.size() < cells.size()) {
      found = {column};
      names = cells;
    } else if (!is_aside(cells, names)) {
      found.push_back(column);
    }
  }
  if (found.empty()) return;
  const bool are_whole = !surname_first && std::ranges::all_of(names, [](const std::string& name) {
    return name.contains(' ');
  });
  if (are_whole) {
    std::erase_if(found, [&](std::size_t at) {
      const Texts cells = names_under(rows, at);
      const bool is_constant =
          cells.size() > 1 && std::ranges::count(cells, cells[0]) == std::ssize(cells);
      return at != found.front() && (is_constant || 2 * cells.size() <= names.size());
    });
  }
  parts[found.front()] = whole;
  if (found.size() == 2 && !are_whole) {
    parts[found[0]] = surname_first ? family : given;
    parts[found[1]] = surname_first ? given : family;
  } else if (found.size() > 1) {
    const Texts& row = *std::ranges::max_element(rows, {}, filled);
    table.doubt = say(
        "\"{}\" seems to be more than a name. Choose the columns that hold the names, or paste the "
        "headings too.",
        one_line(joined(row, " ")));
  }
}

ListTable table_of(Rows rows, std::optional<std::size_t> heading, bool surname_first = false) {
  const auto top = rows.begin() + static_cast<std::ptrdiff_t>(heading.value_or(0));
  ListTable table{{rows.begin(), top}, {top, rows.end()}, {.has_heading = heading.has_value()}};
  if (table.rows.empty()) return table;
  if (heading) table.layout.parts = headed_parts(*top, Body(table.rows).subspan(1));
  table.layout.parts.resize(std::ranges::max(table.rows | std::views::transform(&Texts::size)));
  if (std::ranges::count(table.layout.parts, unused) == std::ssize(table.layout.parts))
    guess_parts(table, surname_first);
  return table;
}

// As a mail program lists them: `Ruiz, Ana <ana@…>; "Li, Bo" <bo@…>`.
Rows addressees(const std::string& text) {
  Rows rows;
  for (const std::string& entry : pieces_of(replaced(text, ">,", ">;"), ";\r\n")) {
    const std::string name = trimmed(replaced(entry.substr(0, entry.find('<')), "\"", ""));
    rows.push_back({one_line(name.empty() ? entry : name)});
  }
  return rows;
}

// "Sam, Bo, Ana" is three pupils but "Smith, Sam" is one, so a lone comma could be either.
ListTable one_line_of_names(const std::string& line) {
  const std::string_view separator = line.contains(';') ? ";" : ",";
  Rows rows;
  for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(rest.empty() ? 0 : 1)) {
    if (const std::string cell = one_line(take_cell(rest, separator)); !cell.empty())
      rows.push_back({cell});
  }
  // "Amy, Ben and Cara". In Spanish, "y" can join two surnames.
  for (const char* word : {" and ", " & ", " et "}) {
    if (rows.size() < 2 || !rows.back().front().contains(word)) continue;
    const std::string last = replaced(rows.back().front(), word, ";");
    rows.pop_back();
    for (const std::string& name : pieces_of(last, ";")) rows.push_back({name});
  }
  ListTable table = table_of(std::move(rows), std::nullopt);
  if (separator == "," && names_under(table.rows, 0).size() == 2 && !line.contains('"')) {
    table.doubt = say(
        "That could be one pupil or two. Put each pupil on a line of their own, or leave out the "
        "comma.");
  }
  return table;
}

}  // namespace

std::string_view cell_at(const Texts& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : "";
}

ListTable find_list_table(std::string_view pasted) {
  const std::string text = with_plain_marks(pasted);
  for (const char* separator : {"\t", ";", "|", ","}) {
    Rows rows = split(text, separator);
    if (const auto heading = find_heading(rows, 2)) return table_of(std::move(rows), heading);
  }
  if (!text.contains('\t') && text.contains('<') && text.find('@', text.find('<')) < text.size())
    return table_of(addressees(text), std::nullopt);
  const Texts lines = pieces_of(text, "\r\n");
  if (lines.size() == 1 && !text.contains('\t') && !names_pupils(lines.front()))
    return one_line_of_names(lines.front());
  const std::string_view marks = "\t;|";
  const auto mark = std::ranges::find_first_of(marks, text);
  Rows rows = split(text, mark == marks.end() ? "\t" : std::string(1, *mark));
  if (const auto heading = find_heading(rows, 1)) return table_of(std::move(rows), heading);
  if (mark == marks.end()) rows = split(text, ",");
  // The heading of the names may be unknown, and stand beside one that is known.
  const bool is_headed = rows.size() > 1 && filled(rows.front()) > 1 &&
                         std::ranges::any_of(rows.front(), [](const std::string& cell) {
                           return length(cell) > 2 && part_headed(cell) == unused;
                         });
  // People write "Ruiz, Ana", and spreadsheets "Ana,Ruiz".
  return table_of(std::move(rows), is_headed ? std::optional<std::size_t>{0} : std::nullopt,
                  mark == marks.end() && text.contains(", "));
}

}  // namespace qi::formats
