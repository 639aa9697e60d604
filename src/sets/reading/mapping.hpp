#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/phrase.hpp"

namespace qi::sets {

// `choices` holds them all in one cell, and `also_right` more answers to accept beside the key.
BOOST_DEFINE_ENUM_CLASS(ColumnRole, unused, question, choice, choices, key, explanation, kind,
                        tolerance, picture, also_right, match_case, keep_order)

// How a key names the right choice. With `apart` it is itself a choice, and the others are wrong.
BOOST_DEFINE_ENUM_CLASS(KeyStyle, text, letter, from_one, from_zero, apart)

// How to read a table. Rows count from 1, and the one before the first is the heading. A teacher's
// mapping with a `first_row` of 0 leaves that to be found.
struct Mapping {
  std::vector<ColumnRole> roles;
  KeyStyle key = KeyStyle::text;
  int first_row = 1;
  bool any_one = false;  // Where a key names several choices, any one of them is right.
};

// For each table of a file, the teacher's own mapping, if there is one.
struct TableChoice {
  int table = 0;
  Mapping mapping;
};

struct SampleRow {
  int number = 0;
  std::vector<std::string> cells;
};

// A table as it was understood. With a doubt, `mapping` is only a guess and nothing was read.
struct TableReading {
  std::string name;
  std::vector<SampleRow> sample;
  Mapping mapping;
  std::optional<Phrase> doubt;
};

}  // namespace qi::sets
