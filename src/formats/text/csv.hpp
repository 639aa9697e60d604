#pragma once

#include <string>
#include <string_view>
#include <vector>

// CSV that a spreadsheet opens rightly. With `semicolons`, its decimal mark is a comma.
namespace qi::formats {

// Without the byte order mark, Excel does not take the file for UTF-8.
constexpr const char* csv_start = "\ufeff";

// Whether a spreadsheet would run the text, or make something else of it. A number stays itself.
bool needs_guard(const std::string& text, bool semicolons);

// Quoted, and with an apostrophe before it if it needs that guard.
std::string text_cell(const std::string& text, bool semicolons);

// A decimal with the spreadsheet's own mark, unless its mark could part thousands.
std::string respelt(std::string text, bool semicolons);

// Takes that apostrophe off again.
std::string without_guard(std::string cell);

// Takes one cell off the front of a text, up to its separator or the end of its line.
std::string take_cell(std::string_view& text, std::string_view separator);

std::string csv_line(const std::vector<std::string>& cells, bool semicolons);

}  // namespace qi::formats
