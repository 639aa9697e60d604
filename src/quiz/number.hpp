#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quiz/question.hpp"

// Numbers as people write them.
namespace qi::quiz {

// `language` is a BCP 47 tag.
Thousands thousands_in(std::string_view language);

// Digits and their marks, as in "1 234,5", with a decimal point and nothing else. Only where the
// marks could be read either way does `thousands` decide.
std::optional<std::string> plain_digits(std::string_view written, Thousands thousands);

// The one value of what a pupil typed: a decimal, a fraction, a mixed number or standard form.
std::optional<double> typed_value(std::string_view text, Thousands thousands);

// The same for a key, which has no language. A lone point marks decimals, and a comma that could
// be read either way leaves it with no value.
std::optional<double> key_value(std::string_view text);

// Every value that a plain decimal in a file could mean: none for "seven", one for "3,5" or
// "1 000.5", and two for "1,500". A lone point always marks decimals.
std::vector<double> readings(std::string_view text);

}  // namespace qi::quiz
