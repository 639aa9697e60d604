#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

// Small steps for taking text apart. They know only ASCII, and leave other bytes as they are.
namespace qi::sets {

using Texts = std::vector<std::string>;

std::string_view stripped(std::string_view text);

std::string lower(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// The stripped pieces between any of the marks, less the empty ones.
Texts pieces_of(std::string_view text, std::string_view marks);

std::string joined(const Texts& texts, std::string_view between);

// Takes the first line off a text. It may end in CR, LF or both.
std::string_view take_line(std::string_view& text);

// A finite number as programs write it, such as "-0.5" or "6.02e23".
std::optional<double> number_in(std::string_view text);

// Without an exponent, or the noise past the digits that a spreadsheet keeps.
std::string plain_number(double value);

// "A" for 0, and "AA" for 26.
std::string letter_of(std::size_t position);

}  // namespace qi::sets
