#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/scan.hpp"

// The small steps that the readers of question files share.
namespace qi::sets {

using formats::joined;
using formats::lower;
using formats::pieces_of;
using formats::replaced;
using formats::stripped;
using formats::take_line;
using formats::Texts;

// A finite number as programs write it, such as "-0.5" or "6.02e23".
std::optional<double> number_in(std::string_view text);

// Without an exponent, or the noise past the digits that a spreadsheet keeps.
std::string plain_number(double value);

// Without the "1." or "Q1:" of a numbered list.
std::string_view without_number(std::string_view line);

// "A" for 0, and "AA" for 26.
std::string letter_of(std::size_t position);

}  // namespace qi::sets
