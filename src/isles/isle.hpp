#pragma once

#include <boost/describe/enum.hpp>

// The isles are short action games. Each is a fixed-step simulation that is compiled natively and
// to WebAssembly, and both must agree to the bit. So they use only + - * / and sqrt, and no
// standard random distribution.
namespace qi::isles {

BOOST_DEFINE_ENUM_CLASS(Isle, duel, flood, trials)

// Spell Duel and walking step this often. Water has a slower step of its own.
constexpr int ticks_per_second = 60;

}  // namespace qi::isles
