#pragma once

#include <span>
#include <vector>

#include "sets/tables/table.hpp"

namespace qi::sets {

// What a column's cells are like. The shares are of those that are not blank.
struct Column {
  double filled = 0;  // This one is a share of all the rows.
  double length = 0;
  double numbers = 0;
  double asking = 0;  // With a question mark, or a gap to fill.
  double packed = 0;
  bool counts_up = false;  // "1, 2, 3" or "Q1, Q2, Q3".
  bool repeats = false;    // It has few different cells, as a topic or a time limit does.
  bool constant = false;
  bool names_kinds = false;
};

std::vector<Column> columns_of(std::span<const Row* const> rows, std::size_t width);

// Whether both could hold choices of the same questions.
bool are_alike(const Column& first, const Column& other);

bool is_asking(const std::string& cell);

}  // namespace qi::sets
