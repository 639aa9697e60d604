#include <algorithm>
#include <charconv>
#include <map>

#include "sets/documents/document.hpp"
#include "sets/documents/equations.hpp"
#include "sets/documents/word_styles.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using Lines = std::vector<Line>;
constexpr const char* main_part = "word/document.xml";

// A sign from the Symbol or Wingdings font, which has a code of its own.
Letters symbol_of(const Element& symbol) {
  static const std::map<unsigned, char32_t> shapes{{0xfc, U'✓'}, {0xfe, U'☑'}, {0xfd, U'☒'},
                                                   {0x78, U'☒'}, {0xfb, U'✗'}, {0xe0, U'→'},
                                                   {0xe8, U'→'}};
  const std::string hex = symbol.attribute("char");
  unsigned code = 0;
  std::from_chars(hex.data(), std::to_address(hex.end()), code, 16);
  code &= 0xffU;
  if (symbol.attribute("font") == "Symbol") return {from_symbol_font(code)};
  return {shapes.contains(code) ? shapes.at(code) : U'☐'};
}

class WordReader {
 public:
  explicit WordReader(Archive& archive)
      : styles_(archive), paths_(links_of(archive, main_part, say("The Word file"))) {}

  void read(const Element& block) {
    if (block.name == "tblPr") return document.begin_table();
    if (block.name == "tr") return document.add_row(cells_of(block));
    Lines lines;
    add_paragraph(block, 0, lines);
    for (const Line& line : lines) document.add(line);
  }

  Document document;

 private:
  // A paragraph while it is read. Its text boxes come after it.
  struct Paragraph {
    Lines lines{1};
    Lines boxed;
  };

  Cells cells_of(const Element& row) {
    Cells cells;
    for (const Element* each : row.all("tc")) {
      Lines lines;
      add_blocks(*each, shading_in(each->child("tcPr")), lines);
      Cell& cell = cells.emplace_back();
      for (Line& line : lines) {
        if (!line.part(0).text.empty() || !line.images.empty()) cell.push_back(std::move(line));
      }
    }
    return cells;
  }

  void add_blocks(const Element& parent, Marks around, Lines& lines) {
    for (const Element* paragraph : parent.all("p")) add_paragraph(*paragraph, around, lines);
  }

  void add_paragraph(const Element& element, Marks around, Lines& lines) {
    const Element& settings = element.child("pPr");
    const WordStyles::Look look = styles_.of_paragraph(settings);
    Paragraph paragraph;
    Line& first = paragraph.lines.front();
    first.is_heading = look.is_heading;
    first.indent = static_cast<int>(look.level);
    if (const std::string label = styles_.next_label(look); !label.empty()) {
      first.add(letters_of(label), styles_.of_run(settings.child("rPr"), look.marks | around));
      first.add(U"\t");
    }
    add_inline(element, look.marks | around, paragraph);
    lines.append_range(paragraph.lines | std::views::as_rvalue);
    lines.append_range(paragraph.boxed | std::views::as_rvalue);
  }

  void add_inline(const Element& parent, Marks marks, Paragraph& paragraph) {
    for (const Element& part : parent.children) {
      const std::string& name = part.name;
      if (name == "r") {
        add_run(part, marks, paragraph);
      } else if (name == "oMath") {
        const auto settings = part.first("r").children | std::views::reverse;
        const auto own = std::ranges::find(settings, "rPr", &Element::name);
        const Marks seen = own == settings.end() ? marks : styles_.of_run(*own, marks);
        paragraph.lines.back().add(letters_of(from_omml(part)), seen & ~unsigned{mark::italic});
      } else if (name != "del" && name != "moveFrom" && name != "Fallback" &&
                 !name.ends_with("Pr")) {
        add_inline(part, marks, paragraph);
      }
    }
  }

  void add_run(const Element& run, Marks around, Paragraph& paragraph) {
    const Element& settings = run.child("rPr");
    const Marks marks = styles_.of_run(settings, around);
    const std::string height = settings.child("vertAlign").attribute("val");
    for (const Element& part : run.children) {
      const std::string& name = part.name;
      Line& line = paragraph.lines.back();
      if (name == "t" || name == "tab" || name == "ptab") {
        line.add(text_of(part, marks, height), marks);
      } else if (name == "br" || name == "cr") {
        paragraph.lines.emplace_back();
      } else if (name == "noBreakHyphen" || name == "sym") {
        line.add(name == "sym" ? symbol_of(part) : U"-", marks);
      } else if (name == "AlternateContent") {
        add_drawing(part.child("Choice"), paragraph);
      } else if (name == "drawing" || name == "pict" || name == "object") {
        add_drawing(part, paragraph);
      }
    }
  }

  static Letters text_of(const Element& part, Marks marks, const std::string& height) {
    const bool is_tab = part.name != "t";
    // A gap to write in is often underlined space.
    if ((marks & mark::underline) != 0 &&
        (is_tab || (part.text.size() > 3 && stripped(part.text).empty())))
      return U"_____";
    if (is_tab) return U"\t";
    if (height.ends_with("script") && !stripped(part.text).empty())
      return letters_of(shifted(part.text, height == "superscript") +
                        (part.text.ends_with(' ') ? " " : ""));
    Letters text = letters_of(part.text);
    for (char32_t& letter : text) {
      if (letter >= 0xf020 && letter <= 0xf0ff) letter = from_symbol_font(letter - 0xf000);
    }
    return text;
  }

  void add_drawing(const Element& drawing, Paragraph& paragraph) {
    const std::vector<const Element*> boxes = drawing.all("txbxContent");
    for (const Element* box : boxes) add_blocks(*box, 0, paragraph.boxed);
    // Pages copied from the web bring a picture of each button, under a quarter of an inch wide.
    constexpr double smallest = 230'000;
    const auto path = paths_.find(drawing.first("blip").attribute("embed") +
                                  drawing.first("imagedata").attribute("id"));
    if (!boxes.empty() || !drawing.all("control").empty() || path == paths_.end()) return;
    Line& line = paragraph.lines.back();
    if (drawing.name == "object" && path->second.ends_with("mf"))
      return line.add(Letters{unreadable});
    if (number_in(drawing.first("extent").attribute("cx")).value_or(smallest) < smallest) return;
    line.images.push_back({path->second.substr(0, 300), drawing.first("docPr").attribute("descr")});
    line.image_places.push_back(line.text.size());
  }

  WordStyles styles_;
  std::map<std::string, std::string> paths_;
};

}  // namespace

Document read_word(Archive& archive) {
  WordReader reader(archive);
  // Row by row, since one table may hold a whole bank of questions.
  each_element(archive.read(main_part).value_or(""), say("The Word file"), {"p", "tr", "tblPr"},
               [&](const Element& block) { reader.read(block); });
  return std::move(reader.document);
}

}  // namespace qi::sets
