#pragma once

#include <string>
#include <string_view>

// The unit that goes with a number. Nothing is converted: a question that asks for centimetres
// does not take metres.
namespace qi::quiz {

struct Measure {
  std::string number;
  std::string unit;  // Empty if none was typed.
};

// The unit may be on either side: "5 m/s", "3e8m/s", "$4.50".
Measure split_unit(std::string_view typed);

// "m/s", "m s^-1" and "metres per second" are the same. Capitals matter only as in mW and MW.
bool same_unit(std::string_view one, std::string_view other);

}  // namespace qi::quiz
