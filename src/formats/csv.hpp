#pragma once

#include <string>
#include <vector>

// CSV that a spreadsheet opens rightly.
namespace qi::formats {

// Without the byte order mark, Excel does not take the file for UTF-8.
constexpr const char* csv_start = "\ufeff";

// Quoted, and with an apostrophe before anything that a spreadsheet would run or convert.
std::string text_cell(const std::string& text);

// Takes that apostrophe off again.
std::string without_guard(std::string cell);

std::string csv_line(const std::vector<std::string>& cells, bool semicolons);

}  // namespace qi::formats
