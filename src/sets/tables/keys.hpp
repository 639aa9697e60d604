#pragma once

#include <optional>
#include <vector>

#include "sets/reading/scan.hpp"
#include "sets/tables/table.hpp"

namespace qi::sets {

// A row's choices. A blank one keeps its place, since a key may count past it.
struct Choices {
  Texts texts;
  Texts headings;
};

Choices choices_in(const Row& row, const Row& heading, const std::vector<ColumnRole>& roles);

// The positions that a key names, unless it names anything that is not a choice.
std::optional<std::vector<std::size_t>> named_by(const std::string& key, KeyStyle style,
                                                 const Choices& choices);

// The choices in a cell that holds them all.
Texts unpacked(const std::string& cell);

}  // namespace qi::sets
