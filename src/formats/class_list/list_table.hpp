#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"
#include "formats/class_list/class_list.hpp"
#include "formats/text/scan.hpp"

namespace qi::formats {

// A pasted class list cut into cells, with the columns that seem to hold the names.
struct ListTable {
  std::vector<Texts> titles;  // The rows above the heading.
  std::vector<Texts> rows;    // Any heading is the first.
  ListLayout layout;
  std::optional<Phrase> doubt;
};

ListTable find_list_table(std::string_view pasted);

// A row's cell, which is empty past its end.
std::string_view cell_at(const Texts& row, std::size_t column);

}  // namespace qi::formats
