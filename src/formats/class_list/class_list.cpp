#include "formats/class_list/class_list.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/class_list/list_table.hpp"
#include "formats/class_list/list_words.hpp"
#include "formats/class_list/name_cell.hpp"
#include "room/rules/common/names.hpp"

namespace qi::formats {
namespace {

using enum NamePart;
constexpr std::size_t longest_list = std::size_t{100} * 1024;
constexpr std::size_t rows_shown = 4;

std::string shortened(const std::string& text) {
  return std::format("{:.80}", text);
}

std::string part_of(const Texts& row, const ListLayout& layout, NamePart wanted) {
  Texts found;
  for (const auto [cell, part] : std::views::zip(row, layout.parts)) {
    if (part == wanted) found.push_back(name_in(cell));
  }
  return one_line(joined(found, " "));
}

bool is_part_of(const std::string& name, const std::string& longer) {
  return name.size() < longer.size() &&
         std::format(" {} ", folded(longer)).contains(std::format(" {} ", folded(name)));
}

std::string name_of(const Texts& row, const ListLayout& layout) {
  const auto either = [&](NamePart preferred, NamePart otherwise) {
    const std::string name = part_of(row, layout, preferred);
    return name.empty() ? part_of(row, layout, otherwise) : name;
  };
  // "Name" may head the whole of it, or what the column beside it lacks.
  const std::string middle = part_of(row, layout, whole);
  const std::string first = either(preferred_given, given);
  const std::string last = either(preferred_family, family);
  const bool has_last =
      is_part_of(last, middle) || is_part_of(last, part_of(row, layout, preferred_given));
  return one_line(
      joined({is_part_of(first, middle) ? "" : first, middle, has_last ? "" : last}, " "));
}

// Not a title, a total, a teacher or the heading of another page.
bool is_pupil(const Texts& row, const Texts& heading, const ListLayout& layout) {
  Texts used;
  bool is_heading = !heading.empty();
  for (const auto [column, cell] : numbered(row)) {
    if (is_role_heading(cell_at(heading, column)) && is_staff_role(cell)) return false;
    if (column >= std::ssize(layout.parts) || layout.parts[column] == unused || cell.empty())
      continue;
    used.push_back(cell);
    is_heading = is_heading && folded(cell) == folded(cell_at(heading, column));
  }
  return !is_heading && !is_label(joined(used, " "));
}

bool has_title(const std::string& name) {
  const Texts words = pieces_of(folded(name), " .");
  return words.size() > 1 &&
         std::ranges::contains(pieces_of("mr mrs ms miss mx dr mme sra", " "), words[0]);
}

std::optional<Phrase> fault_in(const Texts& names) {
  if (names.empty()) return say("Paste the pupils' names, one to a line.");
  const std::string& longest = *std::ranges::max_element(names, {}, length);
  if (length(longest) <= room::longest_name) return std::nullopt;
  return say("\"{}\" is longer than {} characters. Paste only the names, one to a line.", longest,
             room::longest_name);
}

}  // namespace

ListReading preview_class_list(std::string_view pasted, const std::optional<ListLayout>& chosen) {
  if (pasted.size() > longest_list)
    return {.fault = say("That list is too long. Paste the names alone.")};
  const ListTable table = find_list_table(pasted);
  ListReading reading{.layout = chosen.value_or(table.layout)};
  const ListLayout& layout = reading.layout;
  for (const Texts& row : table.rows | std::views::take(rows_shown))
    reading.sample.emplace_back(std::from_range, row | std::views::transform(shortened));
  const auto leave_out = [&](const Texts& row) {
    reading.left_out.push_back(shortened(one_line(joined(row, " "))));
  };
  std::ranges::for_each(table.titles, leave_out);
  const Texts heading = layout.has_heading && !table.rows.empty() ? table.rows.front() : Texts{};
  for (const Texts& row : table.rows | std::views::drop(heading.empty() ? 0 : 1)) {
    // A name that was added by hand has no cells beside it.
    const bool is_bare = row.size() == 1 && heading.empty() && !chosen;
    const ListLayout own = is_bare ? ListLayout{{whole}} : layout;
    const std::string name = name_of(row, own);
    !name.empty() && is_pupil(row, heading, own) ? reading.names.push_back(name) : leave_out(row);
  }
  // A few among many are the adults. Some lists give every pupil a title.
  if (3 * std::ranges::count_if(reading.names, has_title) <= std::ssize(reading.names)) {
    std::ranges::copy_if(reading.names, std::back_inserter(reading.left_out), has_title);
    std::erase_if(reading.names, has_title);
  }
  reading.fault = table.doubt && !chosen ? table.doubt : fault_in(reading.names);
  return reading;
}

Result<Texts> read_class_list(std::string_view pasted, const std::optional<ListLayout>& chosen) {
  ListReading reading = preview_class_list(pasted, chosen);
  if (!reading.fault) return std::move(reading.names);
  return refuse(pasted.size() > longest_list ? Cause::too_large : Cause::malformed, *reading.fault);
}

}  // namespace qi::formats
