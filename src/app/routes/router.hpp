#pragma once

#include <vector>

#include "app/routes/common/route.hpp"
#include "net/http.hpp"

namespace qi::app {

// The routes under `api_root`, which are all for teachers, and those outside it.
const std::vector<Route>& api_routes();
const std::vector<Route>& root_routes();

// Answers any HTTP request.
void answer(School& school, const Services& services, const net::Request& request,
            const net::Reply& reply);

}  // namespace qi::app
