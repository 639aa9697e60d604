#include "sets/tables/table.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "core/numbered.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/layout.hpp"
#include "sets/tables/row.hpp"

namespace qi::sets {
namespace {

// Of the roles that a question has once, only the first column is read.
bool is_used(const std::vector<ColumnRole>& roles, std::size_t column) {
  if (column >= roles.size()) return false;
  const ColumnRole role = roles[column];
  return role == ColumnRole::choice || role == ColumnRole::choices ||
         role == ColumnRole::also_right ||
         (role != ColumnRole::unused && &*std::ranges::find(roles, role) == &roles[column]);
}

// A sheet is named only where there are several.
using Sheet = std::optional<std::string_view>;

Phrase on(Sheet sheet, const Phrase& place) {
  return sheet ? say("sheet \"{}\", {}", *sheet, place) : place;
}

void read_rows(const Table& table, const Mapping& mapping, Sheet sheet, const FindPicture& find,
               Harvest& harvest) {
  const auto first = std::ranges::lower_bound(table.rows, mapping.first_row, {}, &Row::number);
  const Row heading = first == table.rows.begin() ? Row{} : *(first - 1);
  const auto top = std::ssize(harvest.changed);
  // Each is known by its heading, or else by its first cell.
  std::map<std::size_t, std::string> unused;
  for (const Row& row : std::ranges::subrange(first, table.rows.end())) {
    auto candidate = read_row(row, heading, mapping, on(sheet, say("row {}", row.number)), find);
    if (!candidate) continue;
    std::move(*candidate).add_to(harvest);
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (!row[at].empty() && !is_used(mapping.roles, at))
        unused.try_emplace(at, heading[at].empty() ? row[at] : heading[at]);
    }
  }
  for (const auto& [column, name] : unused | std::views::reverse) {
    const Phrase where = on(sheet, say("column {}", letter_of(column)));
    harvest.changed.insert(harvest.changed.begin() + top,
                           {with_opening(where, name), say("it is not used")});
  }
}

// The heading and the first few questions, for a teacher to map the columns by.
std::vector<SampleRow> sample_of(const Table& table, int first_row) {
  const auto first = std::ranges::lower_bound(table.rows, first_row, {}, &Row::number);
  std::vector<SampleRow> sample;
  for (const Row& row :
       table.rows | std::views::drop(std::max(first - table.rows.begin() - 1, std::ptrdiff_t{0})) |
           std::views::take(5)) {
    sample.push_back({row.number});
    for (const std::string& cell : row.cells)
      sample.back().cells.push_back(std::format("{:.80}", cell));
  }
  return sample;
}

}  // namespace

void read_tables(std::span<const Table> tables, std::span<const TableChoice> chosen,
                 const FindPicture& find, Harvest& harvest) {
  keep_within(tables.size(), most_sheets, say("sheets"));
  const auto layouts = tables | std::views::transform(find_layout) | std::ranges::to<std::vector>();
  const bool any_sure = std::ranges::any_of(layouts, &Layout::is_sure);
  for (const auto [place, table] : numbered(tables)) {
    Layout layout = layouts[place];
    if (any_sure && !layout.is_sure && !layout.doubt)
      layout.doubt = say("it may hold notes and not questions");
    if (const auto own = std::ranges::find(chosen, place, &TableChoice::table);
        own != chosen.end()) {
      const int first_row =
          own->mapping.first_row > 0 ? own->mapping.first_row : layout.mapping.first_row;
      layout = {own->mapping};
      layout.mapping.first_row = first_row;
    }
    const Sheet sheet = tables.size() > 1 ? Sheet{table.name} : std::nullopt;
    if (layout.doubt) {
      harvest.skip(on(sheet, say("every row")), *layout.doubt);
    } else {
      read_rows(table, layout.mapping, sheet, find, harvest);
    }
    harvest.tables.push_back(
        {table.name, sample_of(table, layout.mapping.first_row), layout.mapping, layout.doubt});
  }
}

}  // namespace qi::sets
