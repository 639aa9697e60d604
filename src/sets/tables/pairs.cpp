#include "sets/tables/pairs.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t lines_tried = 200;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

// Prose has a space after a comma, and "7 - 3" is a sum.
std::size_t find_mark(std::string_view line, std::string_view mark) {
  for (std::size_t at = line.find(mark, 1); at != nowhere; at = line.find(mark, at + 1)) {
    const std::string_view rest = line.substr(at + mark.size());
    if (rest.empty()) break;
    const bool is_sum = mark == " - " && is_digit(line[at - 1]) && is_digit(rest.front());
    const bool is_prose = mark.size() == 1 && rest.starts_with(' ');
    if (!is_sum && !is_prose) return at;
  }
  return nowhere;
}

// Between cells there is a tab, or a mark with no space after it or after a whole question.
bool has_cells(std::string_view line) {
  return line.contains('\t') || line.contains('|') || line.contains("?,") || line.contains("?;") ||
         find_mark(line, ",") != nowhere || find_mark(line, ";") != nowhere;
}

// Quizlet puts a bare comma between the sides, and leaves the commas inside them unquoted.
bool has_one_bare_comma(std::string_view line) {
  const std::size_t at = find_mark(line, ",");
  return at != nowhere && !line.contains('"') && !has_cells(line.substr(0, at)) &&
         !has_cells(line.substr(at + 1));
}

std::optional<std::string_view> mark_of(const std::vector<std::string_view>& lines) {
  const auto are_most = [&](std::size_t count) { return 2 * count > lines.size(); };
  if (std::ranges::all_of(lines, has_one_bare_comma) &&
      std::ranges::any_of(lines, [](std::string_view line) { return line.contains(", "); }))
    return ",";
  if (2 * std::ranges::count_if(lines, has_cells) >= std::ssize(lines)) return std::nullopt;
  std::optional<std::string_view> best;
  std::size_t earliest = nowhere;
  for (const std::string_view mark : {": ", "：", " - ", " – ", " — ", " = ", " -> ", " → "}) {
    // In "Solve: …" or "Answer: …" the colon follows a label, which is the same each time.
    std::set<std::string_view> terms;
    std::size_t distance = 0;
    for (const std::string_view line : lines) {
      const std::size_t at = find_mark(line, mark);
      if (at != nowhere) terms.insert(line.substr(0, at));
      distance += std::min(at, line.size());
    }
    if (terms.size() < 2 || !are_most(terms.size()) || distance >= earliest) continue;
    best = mark;
    earliest = distance;
  }
  return best;
}

std::string_view without_label(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "• ", "•\t"}) {
    if (line.starts_with(bullet)) return stripped(line.substr(bullet.size()));
  }
  return without_number(line);
}

}  // namespace

std::optional<Table> read_pairs(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; !rest.empty() && lines.size() < lines_tried;) {
    if (const auto line = stripped(take_line(rest)); !line.empty()) lines.push_back(line);
  }
  const auto is_numbered = [](std::string_view line) { return without_label(line) != line; };
  const bool numbered = 2 * std::ranges::count_if(lines, is_numbered) > std::ssize(lines);
  if (numbered) std::ranges::transform(lines, lines.begin(), without_label);
  const std::optional<std::string_view> mark = mark_of(lines);
  if (!mark) return std::nullopt;
  Table table;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = stripped(take_line(text));
    if (numbered) line = without_label(line);
    if (line.empty()) continue;
    const std::size_t at = find_mark(line, *mark);
    table.rows.push_back({number, {trimmed(line.substr(0, at))}});
    if (at != nowhere) table.rows.back().cells.push_back(trimmed(line.substr(at + mark->size())));
    keep_within(table.rows.size(), most_items, say("rows"));
  }
  return table;
}

}  // namespace qi::sets
