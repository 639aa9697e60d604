#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sets/reading/html.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/table.hpp"

// What typed text, Markdown, Word files and PDFs are all read into: lines as they are seen. A
// list's automatic number or letter is part of its line's text.
namespace qi::sets {

using Letters = std::u32string;
using LettersView = std::u32string_view;

Letters letters_of(std::string_view utf8);
std::string utf8_of(LettersView letters);
bool is_space(char32_t letter);

// The Symbol font has Greek and the signs of maths in place of other letters.
char32_t from_symbol_font(unsigned code);

// It stands for what could not be read, such as an equation in an old editor's own form.
constexpr char32_t unreadable = U'\ufffd';

// The ways in which a letter stands out, as bits.
using Marks = std::uint8_t;

namespace mark {
constexpr Marks bold = 1;
constexpr Marks italic = 2;
constexpr Marks underline = 4;
constexpr Marks highlight = 8;
constexpr Marks green = 16;
constexpr Marks red = 32;
constexpr Marks other_colour = 64;
constexpr Marks colours = green | red | other_colour;
}  // namespace mark

// Each part is from 0 to 1.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;

  // Black, white and grey are no mark.
  [[nodiscard]] Marks as_ink() const;
  [[nodiscard]] Marks as_background() const;
};

struct Line {
  Letters text;
  std::vector<Marks> marks;  // One for each letter.
  std::vector<Image> images;
  std::vector<std::size_t> image_places;  // How many letters stand before each, if that is known.
  int indent = 0;
  bool is_heading = false;
  bool is_row = false;  // Of a table, with tabs between its cells.
  bool after_gap = false;
  bool runs_on = false;  // The line before it ended only because it was full.

  void add(LettersView more, Marks own = 0);
  void add(const Line& more);
  void shorten(std::size_t size);
  // Those letters and their marks, without the spaces at either end.
  [[nodiscard]] Line part(std::size_t from, std::size_t to = Letters::npos) const;
  [[nodiscard]] std::string utf8() const { return utf8_of(text); }
};

using Cell = std::vector<Line>;
using Cells = std::vector<Cell>;

// A table, and the lines that also hold its text.
struct PlacedTable {
  Table table;
  std::size_t first_line = 0;
  std::size_t end_line = 0;
};

class Document {
 public:
  std::vector<Line> lines;
  std::vector<PlacedTable> tables;

  // An empty line leaves a gap before the next.
  void add(const Line& line);
  void begin_table();
  void add_row(const Cells& cells);

  // For the readers of other formats, such as a list of pairs that was typed in Word.
  [[nodiscard]] std::string plain_text() const;

 private:
  bool gap_ = false;
  std::size_t letters_ = 0;
  std::size_t cells_ = 0;
};

// Plain text is read as Markdown, since chatbots write that.
Document read_markdown(std::string_view text);

// A chatbot's **bold** stays as stars when it is pasted into Word or printed.
void read_typed_bold(Document& document);

Document read_word(Archive& archive);

}  // namespace qi::sets
