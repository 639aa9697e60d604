#pragma once

#include "app/routes/common/route.hpp"
#include "net/http.hpp"

namespace qi::app {

// Answers any HTTP request.
void route(School& school, const Services& services, const net::Request& request,
           const net::Reply& reply);

}  // namespace qi::app
