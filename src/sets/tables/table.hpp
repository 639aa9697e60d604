#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"
#include "sets/reading/archive.hpp"
#include "sets/reading/harvest.hpp"

namespace qi::sets {

// A row that is not empty. Its cells are trimmed, and it ends with its last full one.
struct Row {
  int number = 0;
  std::vector<std::string> cells;
  std::vector<std::size_t> dates;  // The cells that a workbook holds as a date or a fraction.
  std::string picture;             // The packed picture that lies on the row.
  bool has_media = false;
  std::optional<Saying> fault;  // Why it cannot be played, if that is already known.

  [[nodiscard]] const std::string& operator[](std::size_t column) const {
    static const std::string empty;
    return column < cells.size() ? cells[column] : empty;
  }
};

struct Table {
  std::string name;
  std::vector<Row> rows;
  std::optional<Mapping> stated;  // Where the file itself says which column is which.
};

// Finds the separator, unless a "sep=" line names it.
Table read_delimited(std::string_view text);

// With a separator that is known. It stops at `enough` rows, and then holds to no limit of width.
Table split_delimited(std::string_view text, std::string_view separator,
                      std::size_t enough = std::string_view::npos);

// Finds the separator of a short text that may be no table at all, and so is held to no limit of
// width.
Table sample_delimited(std::string_view text);

// The sheets that are not hidden, with each cell as it is shown.
std::vector<Table> read_workbook(Archive& archive);

// The same for LibreOffice's .ods.
std::vector<Table> read_open_workbook(Archive& archive);

void read_tables(std::span<const Table> tables, std::span<const TableChoice> chosen,
                 const FindPicture& find, Harvest& harvest);

}  // namespace qi::sets
