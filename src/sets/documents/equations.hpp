#pragma once

#include <string>

#include "sets/reading/xml.hpp"

// Equations as TeX, with the marks around it that the pages look for. A plain number stays text.
namespace qi::sets {

// Word's <oMath>.
std::string from_omml(const Element& equation);

// MathML's <math>.
std::string from_mathml(const Element& equation);

}  // namespace qi::sets
