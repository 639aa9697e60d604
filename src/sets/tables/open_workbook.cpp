#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/xml.hpp"
#include "sets/tables/table.hpp"

namespace qi::sets {
namespace {

std::size_t count_in(const Element& element, std::string_view name) {
  return static_cast<std::size_t>(
      std::clamp(number_in(element.attribute(name)).value_or(1), 1.0, 2e6));
}

void add_text(const Element& parent, std::string& text) {
  parent.in_order([&](std::string_view more) { text += more; },
                  [&](const Element& part) {
                    if (part.name == "s" || part.name == "tab") text += ' ';
                    if (part.name == "line-break") text += '\n';
                    if (part.name != "annotation") add_text(part, text);
                  });
}

// Each cell's text is kept as it is shown.
std::string shown_in(const Element& cell) {
  if (cell.attribute("value-type") == "boolean")
    return cell.attribute("boolean-value") == "true" ? "True" : "False";
  std::string text;
  for (const Element& paragraph : cell.children) {
    if (paragraph.name != "p") continue;
    add_text(paragraph, text);
    text += '\n';
  }
  return text.empty() ? "" : trimmed(text);
}

class OpenWorkbook {
 public:
  std::vector<Table> sheets;

  void begin(const Element& sheet) {
    is_hidden_ = hidden_.contains(sheet.attribute("style-name"));
    number_ = 0;
    name_ = sheet.attribute("name");
  }

  void read(const Element& element) {
    if (element.name == "style") {
      if (element.child("table-properties").attribute("display") == "false")
        hidden_.insert(element.attribute("name"));
      return;
    }
    if (is_hidden_) return;
    const std::size_t times = count_in(element, "number-rows-repeated");
    Row row = row_of(element);
    for (std::size_t time = 1; !row.cells.empty() && time <= times; ++time) {
      row.number = static_cast<int>(number_ + time);
      add(row);
    }
    number_ = std::min<std::size_t>(number_ + times, 100'000'000);
  }

 private:
  void add(const Row& row) {
    if (name_) sheets.push_back({*std::exchange(name_, {})});
    if (sheets.empty()) return;
    sheets.back().rows.push_back(row);
    keep_within(sheets.back().rows.size(), most_items, say("rows"));
    keep_within(cells_ += row.cells.size(), most_cells, say("cells"));
    for (const std::string& cell : row.cells) bytes_ += cell.size();
    keep_text_within(bytes_);
  }

  // One cell can be repeated any number of times.
  static void keep_text_within(std::size_t bytes) {
    keep_within(bytes / megabyte, largest_unpacked / megabyte, say("MB of text"));
  }

  static Row row_of(const Element& element) {
    Row row;
    std::size_t column = 0;
    std::size_t bytes = 0;
    for (const Element& cell : element.children) {
      const std::size_t end = column + count_in(cell, "number-columns-repeated");
      const std::string text = shown_in(cell);
      const std::string type = cell.attribute("value-type");
      if (row.picture.empty()) row.picture = cell.first("image").attribute("href").substr(0, 300);
      for (; !text.empty() && column < end; ++column) {
        keep_within(column + 1, most_columns, say("columns"));
        keep_text_within(bytes += text.size());
        row.cells.resize(column);
        row.cells.push_back(text);
        if (type == "date" || type == "time") row.dates.push_back(column);
      }
      column = end;
    }
    return row;
  }

  std::set<std::string> hidden_;
  std::optional<std::string> name_;  // Of a sheet that has no row yet.
  bool is_hidden_ = false;
  std::size_t number_ = 0;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Table> read_open_workbook(Archive& archive) {
  OpenWorkbook book;
  each_element(
      archive.read("content.xml").value_or(""), say("The workbook"), {"style", "table-row"},
      [&](const Element& element) { book.read(element); },
      [&](const Element& outer) {
        if (outer.name == "table") book.begin(outer);
      });
  return std::move(book.sheets);
}

}  // namespace qi::sets
