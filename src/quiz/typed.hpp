#pragma once

#include <string>
#include <string_view>

#include "quiz/kind.hpp"

// What a child types, less the differences that no teacher would mark wrong.
namespace qi::quiz {

// One spelling for each sign, digit and quotation mark, with single spaces. Raised digits become
// "^2", and "1½" becomes "1 1/2". Capitals and accents stay.
std::string plain_signs(std::string_view text);

// Whether typed text says what the key says.
bool says_the_same(const std::string& key, const Response& response, const Words& question);

}  // namespace qi::quiz
