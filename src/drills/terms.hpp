#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "drills/maker.hpp"

// Algebra in a spelling that is both what a pupil types and TeX, such as "3x^2-x+2".
namespace qi::drills {

struct Term {
  int times = 0;
  std::string_view letters;
};

// Added together as they stand, less any that are zero.
std::string terms(std::initializer_list<Term> each);

inline std::string linear(int times, int plus, std::string_view letter = "x") {
  return terms({{times, letter}, {plus, ""}});
}

inline std::string quadratic(int squares, int times, int plus) {
  return terms({{squares, "x^2"}, {times, "x"}, {plus, ""}});
}

// Typed in that form, or else picked. Wrong ones that equal the key are dropped.
Question ask_algebra(Maker& maker, Pick asked, std::optional<quiz::AlgebraForm> form);

}  // namespace qi::drills
