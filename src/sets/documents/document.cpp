#include "sets/documents/document.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "core/unicode.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

// Marks of direction and spaces of no width would hide a label.
bool is_unseen(char32_t letter) {
  return letter >= 0xad && LettersView(U"\u00ad\u200b\u200e\u200f\u061c\ufeff").contains(letter);
}

}  // namespace

Letters letters_of(std::string_view utf8) {
  return unicode::points_of(unicode::decode(utf8));
}

std::string utf8_of(LettersView letters) {
  unicode::Text text;
  for (const char32_t letter : letters) unicode::append(text, static_cast<UChar32>(letter));
  return unicode::encode(text);
}

bool is_space(char32_t letter) {
  return u_isUWhiteSpace(static_cast<UChar32>(letter)) != 0;
}

char32_t from_symbol_font(unsigned code) {
  constexpr LettersView capitals = U"ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
  constexpr LettersView small = U"αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
  constexpr LettersView signs = U"′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…";
  if (code >= 'A' && code <= 'Z') return capitals[code - 'A'];
  if (code >= 'a' && code <= 'z') return small[code - 'a'];
  if (code >= 0xa2 && code - 0xa2 < signs.size()) return signs[code - 0xa2];
  constexpr LettersView codes = U"\xc7\xc8\xcc\xce\xd0\xd6\xd7\xdb\xde\x5e\xfc";
  if (const std::size_t at = codes.find(code); at != LettersView::npos)
    return LettersView(U"∩∪⊂∈∠√⋅⇔⇒⊥✓")[at];
  return code < 'A' ? code : U'•';
}

Marks Colour::as_ink() const {
  if (std::max({red, green, blue}) - std::min({red, green, blue}) < 0.2) return 0;
  if (green > red + 0.1 && green > blue + 0.1) return mark::green;
  return red > green + 0.3 && red > blue + 0.3 ? mark::red : mark::other_colour;
}

Marks Colour::as_background() const {
  return std::max({red, green, blue}) - std::min({red, green, blue}) < 0.07 ? 0 : mark::highlight;
}

void Line::add(LettersView more, Marks own) {
  for (const char32_t letter : more) {
    if (is_unseen(letter)) continue;
    text += letter == U'\u00a0' ? U' ' : letter;
    marks.push_back(own);
  }
}

void Line::add(const Line& more) {
  for (const std::size_t place : more.image_places) image_places.push_back(text.size() + place);
  text += more.text;
  marks.append_range(more.marks);
  images.append_range(more.images);
}

void Line::shorten(std::size_t size) {
  text.resize(size);
  marks.resize(size);
}

Line Line::part(std::size_t from, std::size_t to) const {
  to = std::min(to, text.size());
  from = std::min(from, to);
  while (from < to && is_space(text[from])) ++from;
  while (from < to && is_space(text[to - 1])) --to;
  return {text.substr(from, to - from),
          {marks.begin() + static_cast<std::ptrdiff_t>(from),
           marks.begin() + static_cast<std::ptrdiff_t>(to)}};
}

void Document::add(const Line& line) {
  Line kept = line.part(0);
  if (kept.text.empty() && line.images.empty()) return void(gap_ = true);
  keep_within(letters_ += line.text.size(), most_letters, say("letters"));
  keep_within(lines.size() + 1, most_lines, say("lines"));
  kept.images = line.images;
  const auto cut =
      static_cast<std::size_t>(std::ranges::find_if_not(line.text, is_space) - line.text.begin());
  for (const std::size_t place : line.image_places)
    kept.image_places.push_back(place - std::min(place, cut));
  kept.indent = line.indent;
  kept.is_heading = line.is_heading;
  kept.is_row = line.is_row;
  kept.runs_on = line.runs_on;
  kept.after_gap = std::exchange(gap_, false) || line.after_gap;
  lines.push_back(std::move(kept));
}

void Document::begin_table() {
  tables.push_back({{}, lines.size(), lines.size()});
}

void Document::add_row(const Cells& cells) {
  if (tables.empty()) begin_table();
  keep_within(cells.size(), most_columns, say("columns"));
  keep_within(cells_ += cells.size(), most_cells, say("cells"));
  Row row{static_cast<int>(tables.back().table.rows.size()) + 1};
  Line whole{.is_row = true};
  for (const Cell& cell : cells) {
    Texts texts;
    for (const Line& line : cell) {
      if (!line.text.empty()) texts.push_back(line.utf8());
      if (!line.images.empty() && row.picture.empty()) row.picture = line.images.front().source;
      whole.add(line);
    }
    whole.add(U"\t");
    row.cells.push_back(joined(texts, "\n"));
  }
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (!row.cells.empty()) tables.back().table.rows.push_back(std::move(row));
  // A table whose cells hold several lines only lays out a page.
  if (std::ranges::all_of(cells, [](const Cell& cell) { return cell.size() < 2; })) {
    add(whole);
  } else {
    gap_ = true;
    for (const Line& line : cells | std::views::join) add(line);
  }
  tables.back().end_line = lines.size();
}

std::string Document::plain_text() const {
  std::string text;
  for (const Line& line : lines) {
    const std::size_t bullet = line.text.starts_with(U"•\t") ? 2 : 0;
    text += (line.after_gap ? "\n" : "") + utf8_of(line.text.substr(bullet)) + "\n";
  }
  return text;
}

}  // namespace qi::sets
