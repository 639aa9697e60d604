#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/xml.hpp"
#include "sets/tables/cell_format.hpp"
#include "sets/tables/table.hpp"

namespace qi::sets {
namespace {

constexpr const char* book_path = "xl/workbook.xml";

std::size_t index_in(std::string_view text) {
  return static_cast<std::size_t>(std::clamp(number_in(text).value_or(0), 0.0, 1e8));
}

// Whole or in runs. The <rPh> beside them is a guide to pronunciation.
std::string text_of(const Element& string) {
  std::string text = string.child("t").text;
  for (const Element& run : string.children) {
    if (run.name == "r") text += run.child("t").text;
  }
  return replaced(replaced(text, "_x000D_", ""), "_x000A_", "\n");
}

// The column that an address such as "C7" names.
std::optional<std::size_t> column_in(std::string_view address) {
  std::size_t column = 0;
  for (const char letter : address.substr(0, 3)) {
    if (letter >= 'A' && letter <= 'Z') column = column * 26 + (letter - 'A' + 1);
  }
  return column > 0 ? std::optional{column - 1} : std::nullopt;
}

class Workbook {
 public:
  explicit Workbook(Archive& archive) : archive_(archive) {
    each("xl/sharedStrings.xml", {"si"}, [&](const Element& string) {
      strings_.push_back(text_of(string));
      keep_within(strings_.size(), most_cells, say("cells"));
    });
    std::map<std::size_t, std::string> codes;
    each("xl/styles.xml", {"numFmt", "xf"}, [&](const Element& style) {
      const std::size_t id = index_in(style.attribute("numFmtId"));
      if (style.parent == "numFmts") codes[id] = style.attribute("formatCode").substr(0, 100);
      if (style.parent == "cellXfs")
        formats_.push_back(codes.contains(id) ? codes[id] : built_in_format(id));
      keep_within(codes.size() + formats_.size(), most_parts, say("styles"));
    });
  }

  std::vector<Table> sheets() {
    std::map<std::string, std::string> paths = links_of(book_path);
    std::vector<Table> tables;
    each(book_path, {"sheet"}, [&](const Element& sheet) {
      if (lower(sheet.attribute("state")).contains("hidden")) return;
      Table table = read_sheet(paths[sheet.attribute("id")]);
      table.name = sheet.attribute("name");
      if (!table.rows.empty()) tables.push_back(std::move(table));
    });
    return tables;
  }

 private:
  void each(const std::string& path, std::initializer_list<std::string_view> names,
            const std::function<void(const Element&)>& take) {
    if (const auto xml = archive_.read(path)) each_element(*xml, say("The workbook"), names, take);
  }

  std::map<std::string, std::string> links_of(const std::string& part) {
    return sets::links_of(archive_, part, say("The workbook"));
  }

  [[nodiscard]] Shown shown(const Element& cell) const {
    const std::string type = cell.attribute("t");
    const std::string& value = cell.child("v").text;
    if (type == "inlineStr") return {text_of(cell.child("is"))};
    if (value.empty()) return {};
    if (type == "s") return {index_in(value) < strings_.size() ? strings_[index_in(value)] : ""};
    if (type == "b") return {value == "1" ? "True" : "False"};
    const std::optional<double> number =
        type.empty() || type == "n" ? number_in(value) : std::nullopt;
    const std::size_t style = index_in(cell.attribute("s"));
    return number ? show_number(*number, style < formats_.size() ? formats_[style] : "")
                  : Shown{value};
  }

  Row read_row(const Element& element, int previous) {
    Row row{std::max(static_cast<int>(index_in(element.attribute("r"))), previous + 1)};
    std::size_t next = 0;
    for (const Element& cell : element.children) {
      const std::size_t column = column_in(cell.attribute("r")).value_or(next);
      next = column + 1;
      const Shown content = shown(cell);
      std::string text = content.text.empty() ? "" : trimmed(content.text);
      if (text.empty()) continue;
      keep_within(next, most_columns, say("columns"));
      // One shared string can fill any number of cells.
      keep_within((bytes_ += text.size()) / megabyte, largest_unpacked / megabyte,
                  say("MB of text"));
      row.cells.resize(std::max(row.cells.size(), next));
      row.cells[column] = std::move(text);
      if (content.is_doubtful) row.dates.push_back(column);
    }
    keep_within(cells_ += row.cells.size(), most_cells, say("cells"));
    return row;
  }

  Table read_sheet(const std::string& path) {
    Table table;
    int number = 0;
    std::string drawing;
    each(path, {"row", "drawing"}, [&](const Element& element) {
      if (element.name == "drawing") return void(drawing = element.attribute("id"));
      Row row = read_row(element, number);
      number = row.number;
      if (!row.cells.empty()) table.rows.push_back(std::move(row));
      keep_within(table.rows.size(), most_items, say("rows"));
    });
    if (!drawing.empty()) place_pictures(links_of(path)[drawing], table);
    return table;
  }

  // A picture belongs to the row that its top lies in.
  void place_pictures(const std::string& drawing, Table& table) {
    std::map<std::string, std::string> paths = links_of(drawing);
    each(drawing, {"oneCellAnchor", "twoCellAnchor"}, [&](const Element& anchor) {
      const int number = static_cast<int>(index_in(anchor.child("from").child("row").text)) + 1;
      const auto row = std::ranges::lower_bound(table.rows, number, {}, &Row::number);
      if (row != table.rows.end() && row->number == number && row->picture.empty()) {
        row->picture = paths[anchor.first("blip").attribute("embed")];
      }
    });
  }

  Archive& archive_;
  Texts strings_;
  Texts formats_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Table> read_workbook(Archive& archive) {
  return Workbook(archive).sheets();
}

}  // namespace qi::sets
