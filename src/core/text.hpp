#pragma once

#include <string>
#include <string_view>
#include <vector>

// Unicode text, always as UTF-8.
namespace qi {

// Where a search finds what is not in a text.
inline constexpr std::size_t nowhere = std::string_view::npos;

// Without the white space at either end.
std::string trimmed(std::string_view text);

// Fit to show on one line: single spaces, and no control characters or overrides of direction.
std::string one_line(std::string_view text);

// The form in which two texts are compared. Case, spacing, Unicode form, the shape of quotation
// marks and the script of digits are gone; accents stay.
std::string folded(std::string_view text);

std::string without_accents(std::string_view text);

// Counts code points.
std::size_t length(std::string_view text);

// The words and numbers in a text, in scripts with spaces or without.
std::vector<std::string> words(std::string_view text);

}  // namespace qi
