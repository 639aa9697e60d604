#pragma once

#include <string>
#include <string_view>

// A workbook keeps 50% as 0.5 and a date as a count of days, with a code that says how to show it.
namespace qi::sets {

// A spreadsheet makes a date of a typed "1/2", and what was typed is then lost.
struct Shown {
  std::string text;
  bool is_doubtful = false;
};

std::string built_in_format(std::size_t id);

Shown show_number(double value, std::string_view code);

}  // namespace qi::sets
