#include "sets/tables/columns.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "sets/tables/headings.hpp"
#include "sets/tables/keys.hpp"

namespace qi::sets {
namespace {

std::optional<double> serial_number(std::string_view cell) {
  constexpr std::size_t longest = 14;
  if (cell.size() > longest) return std::nullopt;
  if (cell.ends_with('.') || cell.ends_with(')')) cell.remove_suffix(1);
  return number_in(cell.substr(std::min(cell.find_first_of("0123456789"), cell.size())));
}

Column column_of(std::span<const Row* const> rows, std::size_t position) {
  Column column{.counts_up = true, .names_kinds = true};
  std::set<std::string_view> different;
  double count = 0;
  double last = -1;
  for (const Row* row : rows) {
    const std::string& cell = (*row)[position];
    if (cell.empty()) continue;
    ++count;
    different.insert(cell);
    column.length += static_cast<double>(length(std::string_view(cell).substr(0, 1000)));
    column.numbers += cell.size() < 30 && number_in(replaced(cell, ",", ".")) ? 1 : 0;
    column.asking += is_asking(cell) ? 1 : 0;
    column.packed += unpacked(cell).size() > 1 ? 1 : 0;
    const double serial = serial_number(cell).value_or(-1);
    column.counts_up &= serial > std::exchange(last, serial);
    column.names_kinds &= kind_named(cell).has_value();
  }
  if (count == 0) return {};
  for (double* sum : {&column.length, &column.numbers, &column.asking, &column.packed})
    *sum /= count;
  column.filled = count / static_cast<double>(rows.size());
  column.constant = count > 1 && different.size() == 1;
  column.repeats =
      column.constant || (count > 5 && static_cast<double>(different.size()) < count / 3);
  return column;
}

}  // namespace

std::vector<Column> columns_of(std::span<const Row* const> rows, std::size_t width) {
  std::vector<Column> columns;
  for (std::size_t position = 0; position < width; ++position) {
    columns.push_back(column_of(rows, position));
  }
  return columns;
}

bool are_alike(const Column& first, const Column& other) {
  const bool apart =
      other.numbers > 0.9 && (first.numbers < 0.3 || (other.repeats && !first.repeats));
  return !apart && other.length < 2 * first.length + 12;
}

bool is_asking(const std::string& cell) {
  return cell.ends_with(':') ||
         std::ranges::any_of(std::array{"?", "？", "؟", "__", "…", "..."},
                             [&](const char* sign) { return cell.contains(sign); });
}

}  // namespace qi::sets
