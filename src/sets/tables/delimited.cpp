#include <algorithm>
#include <map>
#include <tuple>

#include "core/text.hpp"
#include "formats/text/csv.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/layout.hpp"
#include "sets/tables/pairs.hpp"

namespace qi::sets {
namespace {

// A separator is better if it gives keys that name choices, and then if it gives even rows.
std::tuple<bool, double> merit(const Table& table) {
  std::map<std::size_t, double> widths;
  for (const Row& row : table.rows) {
    if (row.cells.size() > 1)
      widths[row.cells.size()] += 1.0 / static_cast<double>(table.rows.size());
  }
  if (widths.empty()) return {false, 0};
  const double even = std::ranges::max(std::views::values(widths));
  return {find_layout(table).is_sure, even};
}

// The cells in the first row that has several.
std::size_t width_of(std::string_view text, std::string_view separator) {
  for (const Row& row : split_delimited(text, separator, 30).rows) {
    if (row.cells.size() > 1) return row.cells.size();
  }
  return 0;
}

Table separate(std::string_view text, std::size_t enough) {
  constexpr std::size_t rows_tried = 200;
  std::string_view rest = text;
  if (const std::string first = replaced(take_line(rest).substr(0, 8), "\"", "");
      lower(first).starts_with("sep=") && first.size() > 4) {
    Table table = split_delimited(rest, first.substr(4, 1), enough);
    for (Row& row : table.rows) ++row.number;
    return table;
  }
  // Quizlet can put all its cards on one line.
  const std::string cards =
      stripped(rest).empty() && text.size() < megabyte ? replaced(stripped(text), ";", "\n") : "";
  const std::string_view head = text.substr(0, megabyte / 4);
  std::string_view best;
  std::tuple<bool, double> most{false, 0.4};
  for (const std::string_view separator : {"\t", ";", ",", "|", "---", "@@", " - ", " – ", " = "}) {
    if (!head.contains(separator)) continue;
    const auto own = merit(split_delimited(head, separator, rows_tried));
    // The commoner separators come first, and a later one must be clearly better.
    if (own <= most) continue;
    best = separator;
    most = {std::get<bool>(own), std::get<double>(own) + 0.15};
  }
  if (!std::get<bool>(most) && std::ranges::count(cards, '\n') > 1) {
    if (Table table = separate(cards, enough); table.rows.size() > 1) return table;
  }
  // A list of pairs is sure only of its heading, and even rows of semicolons are no prose.
  const bool is_table = (std::get<bool>(most) && width_of(head, best) > 2) ||
                        (best == ";" && std::get<double>(most) > 1) || best == "---" ||
                        best == "@@";
  if (auto pairs = is_table ? std::nullopt : read_pairs(text)) return std::move(*pairs);
  return best.empty() ? Table{} : split_delimited(text, best, enough);
}

}  // namespace

Table split_delimited(std::string_view text, std::string_view separator, std::size_t enough) {
  Table table;
  std::size_t cells = 0;
  for (int number = 1; !text.empty() && table.rows.size() < enough; ++number) {
    Row row{number};
    for (std::size_t column = 0; true; ++column) {
      const std::string raw = formats::take_cell(text, separator);
      if (std::string cell = raw.empty() ? "" : trimmed(raw); !cell.empty()) {
        if (enough == nowhere) keep_within(column + 1, most_columns, say("columns"));
        row.cells.resize(std::min(column, most_columns));
        row.cells.push_back(formats::without_guard(std::move(cell)));
      }
      if (!text.starts_with(separator)) break;
      text.remove_prefix(separator.size());
    }
    take_line(text);
    keep_within(cells += row.cells.size(), most_cells, say("cells"));
    if (!row.cells.empty()) table.rows.push_back(std::move(row));
    keep_within(table.rows.size(), most_items, say("rows"));
  }
  return table;
}

Table read_delimited(std::string_view text) {
  return separate(text, nowhere);
}

Table sample_delimited(std::string_view text) {
  return separate(text, text.size());
}

}  // namespace qi::sets
