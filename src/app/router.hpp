#pragma once

#include "app/site.hpp"
#include "net/http.hpp"

namespace qi::app {

// Answers any HTTP request.
void route(Site& site, const net::Request& request, const net::Reply& reply);

}  // namespace qi::app
