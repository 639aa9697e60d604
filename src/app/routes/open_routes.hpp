#pragma once

#include <vector>

#include "app/routes/common/route.hpp"

namespace qi::app {

// What is asked for without a teacher's cookie: with a code, a key or an id that cannot be guessed.
std::vector<Route> open_routes();

}  // namespace qi::app
