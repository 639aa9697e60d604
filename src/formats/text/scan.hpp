#pragma once

#include <string>
#include <string_view>
#include <vector>

// Small steps for taking text apart. They know only ASCII, and leave other bytes as they are.
namespace qi::formats {

using Texts = std::vector<std::string>;

std::string_view stripped(std::string_view text);

std::string lower(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// The stripped pieces between any of the marks, less the empty ones.
Texts pieces_of(std::string_view text, std::string_view marks);

std::string joined(const Texts& texts, std::string_view between);

// Takes the first line off a text. It may end in CR, LF or both.
std::string_view take_line(std::string_view& text);

}  // namespace qi::formats
