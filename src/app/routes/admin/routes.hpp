#pragma once

#include <vector>

#include "app/routes/common/route.hpp"

// The routes that look after accounts and the server, and so may use the whole store.
namespace qi::app {

std::vector<Route> phone_routes();
std::vector<Route> account_routes();
std::vector<Route> backup_routes();

}  // namespace qi::app
