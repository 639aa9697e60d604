#pragma once

#include "sets/documents/document.hpp"
#include "sets/reading/harvest.hpp"

// Questions as people and chatbots type them. Each line's label is read (labels), lines that hold
// several are cut up (pieces), neighbours show which are choices (roles), and the pieces are
// grouped into questions (drafts). Then the keys are looked for, and all that are found must agree.
namespace qi::sets {

// How far the lines looked like a worksheet, for telling it from a table or a list.
struct Likeness {
  std::size_t lines = 0;  // Those that are plainly part of a question.
  bool is_numbered = false;
  bool has_matching = false;  // As a table, its rows would be read as the wrong pairs.
};

Likeness read_worksheet(const std::vector<Line>& lines, const FindPicture& find, Harvest& harvest);

}  // namespace qi::sets
