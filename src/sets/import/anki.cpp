#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/headings.hpp"

namespace qi::sets {
namespace {

constexpr std::array<std::string_view, 4> special_columns{"notetype column", "deck column",
                                                          "tags column", "guid column"};

// The "#key:value" lines at the top of the file, and what follows them.
struct Headers {
  std::map<std::string, std::string> values;
  std::string_view body;
  int lines = 0;

  [[nodiscard]] std::string operator[](std::string_view key) const {
    const auto found = values.find(std::string(key));
    return found == values.end() ? "" : found->second;
  }
};

Headers headers_of(std::string_view text) {
  Headers headers{.body = text};
  while (headers.lines < 100 && (text.starts_with('#') || text.find_first_of("\r\n") == 0)) {
    const std::string_view line = take_line(text);
    if (const std::size_t colon = line.find(':'); colon != nowhere)
      headers.values[lower(stripped(line.substr(1, colon - 1)))] = line.substr(colon + 1);
    headers.body = text;
    ++headers.lines;
  }
  return headers;
}

std::string separator_of(const Headers& headers) {
  constexpr std::array names{std::pair{"tab", "\t"},      std::pair{"comma", ","},
                             std::pair{"semicolon", ";"}, std::pair{"space", " "},
                             std::pair{"pipe", "|"},      std::pair{"colon", ":"}};
  const std::string value = headers["separator"];
  for (const auto& [name, mark] : names) {
    if (lower(stripped(value)).starts_with(name)) return mark;
  }
  if (!value.empty())
    return std::string(stripped(value).empty() ? value : stripped(value)).substr(0, 1);
  std::string_view body = headers.body;
  const std::string_view marks = "\t|;,";
  const auto found = std::ranges::find_first_of(marks, take_line(body));
  return {found == marks.end() ? '\t' : *found};
}

// Takes the markup and the sounds out of a field, and respells Anki's own marks around TeX.
Rich field_of(std::string text, std::string_view format) {
  bool has_sound = false;
  for (std::size_t at = text.find("[sound:"); at != nowhere; at = text.find("[sound:", at)) {
    text.erase(at, std::min(text.find(']', at), text.size()) - at + 1);
    has_sound = true;
  }
  for (const auto& [own, usual] : {std::pair{"[$]", "\\("}, std::pair{"[/$]", "\\)"},
                                   std::pair{"[$$]", "\\["}, std::pair{"[/$$]", "\\]"}})
    text = replaced(text, own, usual);
  Rich rich = read_marked_up(text, format);
  rich.text = trimmed(replaced(rich.text, "\u00a0", " "));
  rich.has_media |= has_sound;
  return rich;
}

// "{{c1::answer::hint}}", and the text before it.
struct Cloze {
  std::string before;
  std::string number;
  std::string answer;
  std::string hint;
};

std::vector<Cloze> take_gaps(std::string_view& text) {
  std::vector<Cloze> gaps;
  while (gaps.size() < quiz::most_answers) {
    const std::size_t open = text.find("{{c");
    const std::size_t colons = text.find("::", open);
    const std::size_t close = text.find("}}", colons);
    if (close == nowhere) break;
    const std::string_view inner = text.substr(colons + 2, close - colons - 2);
    const std::size_t hint = inner.find("::");
    gaps.push_back({std::string(text.substr(0, open)),
                    std::string(text.substr(open + 3, colons - open - 3)),
                    std::string(inner.substr(0, hint)),
                    hint == nowhere ? "" : " (" + std::string(inner.substr(hint + 2)) + ")"});
    text.remove_prefix(close + 2);
  }
  return gaps;
}

// A cloze note is a card for each number among its gaps. Its second field is an explanation.
std::vector<Row> cards_of(const Row& note, std::size_t front, std::size_t back, std::size_t extra) {
  std::string_view rest = note[front];
  const std::vector<Cloze> gaps =
      rest.size() < megabyte / 100 ? take_gaps(rest) : std::vector<Cloze>{};
  if (gaps.empty()) return {note};
  std::vector<Row> cards;
  for (const auto& number :
       gaps | std::views::transform(&Cloze::number) | std::ranges::to<std::set>()) {
    std::string text;
    Texts answers;
    for (const Cloze& gap : gaps) {
      text += gap.before + (gap.number == number ? "_____" + gap.hint : gap.answer);
      if (gap.number == number) answers.push_back(gap.answer);
    }
    Row& card = cards.emplace_back(note);
    card.cells.resize(extra + 1);
    card.cells[extra] = note[back];
    card.cells[front] = text.append(rest);
    card.cells[back] = answers.front();
    if (answers.size() > 1) card.fault = say("it has more than one gap to fill");
  }
  return cards;
}

}  // namespace

bool is_anki(std::string_view text) {
  const Headers headers = headers_of(text);
  return std::ranges::any_of(headers.values | std::views::keys, [](const std::string& key) {
    return key == "separator" || key == "html" || key == "columns" || key == "notetype" ||
           key == "deck" || key == "tags" || std::ranges::contains(special_columns, key);
  });
}

void read_anki(std::string_view text, std::span<const TableChoice> chosen, Harvest& harvest) {
  const Headers headers = headers_of(text);
  harvest.format = FileFormat::anki;
  harvest.title = stripped(headers["deck"]);
  harvest.tags = pieces_of(headers["tags"], " \t");
  const std::string separator = separator_of(headers);
  const std::string html = lower(stripped(headers["html"]));
  const char* format = html.starts_with("true") ? "html" : html.empty() ? "" : "plain";

  Table table = split_delimited(headers["columns"], separator);
  std::vector<Row> notes = split_delimited(headers.body, separator).rows;
  std::erase_if(notes,
                [](const Row& row) { return row.cells.size() == 1 && row[0].starts_with('#'); });
  std::set<std::size_t> special;
  for (const std::string_view key : special_columns) {
    const auto number = number_in(replaced(headers[key], separator, "")).value_or(0);
    if (number >= 1 && number <= most_columns) special.insert(static_cast<std::size_t>(number) - 1);
  }
  // The first two columns that the headers do not claim are a note's front and back.
  std::vector<std::size_t> fields;
  for (std::size_t at = 0; fields.size() < 2; ++at) {
    if (!special.contains(at)) fields.push_back(at);
  }
  std::size_t width = fields[1] + 1;
  for (const Row& note : notes) width = std::max(width, note.cells.size());
  const bool is_headed = !table.rows.empty() && hints_in(table.rows.front()).is_heading;
  Mapping mapping{std::vector<ColumnRole>(width), KeyStyle::apart, headers.lines + 1};
  mapping.roles[fields[0]] = ColumnRole::question;
  mapping.roles[fields[1]] = ColumnRole::key;
  for (Row& note : notes) {
    note.number += headers.lines;
    for (const auto [column, cell] : numbered(note.cells)) {
      Rich field = field_of(std::move(cell), format);
      cell = std::move(field.text);
      note.has_media |= field.has_media;
      if (std::cmp_equal(column, fields[0]) && !field.images.empty())
        note.picture = field.images.front().source;
    }
    table.rows.append_range(cards_of(note, fields[0], fields[1], width));
    if (!table.rows.back()[width].empty()) mapping.roles.resize(width + 1, ColumnRole::explanation);
    keep_within(table.rows.size(), most_items, say("rows"));
  }
  if (!is_headed) table.stated = mapping;
  read_tables({&table, 1}, chosen, {}, harvest);
}

}  // namespace qi::sets
